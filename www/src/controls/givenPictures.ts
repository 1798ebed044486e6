/** Pictures that were dropped, pasted or opened, on their way to the sheet that scans them. */

import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Kind } from "../engine/messages";

/** The workspace of that kind opens its sheet, which takes them. */
export const givenPictures = signal<{ kind: Kind; files: File[] } | undefined>(undefined);

/** The kind whose sheet is open, and gets any picture without a guess at what it shows. */
export const scanning = signal<Kind | undefined>(undefined);

/** Pictures that the user says are not of the kind of puzzle on show. */
export const passedOn = signal<File[] | undefined>(undefined);

export function passOnPictures(files: File[]): void {
  passedOn.value = files;
}

/** For a workspace: calls `open` whenever there are pictures for it. */
export function useOpenForPictures(kind: Kind, open: () => void): void {
  const given = givenPictures.value;
  useEffect(() => {
    if (given?.kind === kind) open();
  }, [given, kind]);
}

/** For a sheet: takes the pictures that are waiting, and any that come while it is open. */
export function useGivenPictures(kind: Kind, take: (files: File[]) => void): void {
  const given = givenPictures.value;
  useEffect(() => {
    if (given?.kind !== kind) return;
    givenPictures.value = undefined;
    take(given.files);
  }, [given]);
  useLayoutEffect(() => {
    scanning.value = kind;
    return () => {
      if (scanning.peek() === kind) scanning.value = undefined;
    };
  }, [kind]);
}
