/** Pictures that were dropped, pasted or opened, on their way to the sheet that scans them. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Draft } from "../engine/messages";

/** The workspace of that kind opens its sheet, which takes them. */
export const givenPictures = signal<{ kind: Draft["kind"]; files: File[] } | undefined>(undefined);

/** For a workspace: calls `open` whenever there are pictures for it. */
export function useOpenForPictures(kind: Draft["kind"], open: () => void): void {
  const given = givenPictures.value;
  useEffect(() => {
    if (given?.kind === kind) open();
  }, [given]);
}

/** For a sheet: takes the pictures that are waiting, and any that come while it is open. */
export function useGivenPictures(kind: Draft["kind"], take: (files: File[]) => void): void {
  const given = givenPictures.value;
  useEffect(() => {
    if (given?.kind !== kind) return;
    givenPictures.value = undefined;
    take(given.files);
  }, [given]);
}
