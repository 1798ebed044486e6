import { signal } from "@preact/signals";
import { Button } from "../../controls/Button";
import { FileButton } from "../../controls/FileButton";
import type { LinkedSet } from "../../engine/messages";
import { phrase, type Said, say, sentences, t } from "../../messages";
import {
  isTooLong,
  keepOwnSet,
  MOST_CHARACTERS,
  MOST_PUZZLES,
  type Origin,
  type OwnPuzzles,
  type OwnSet as Written,
} from "../../model/compare/own";
import { deviceStore } from "../storage";
import { textOf } from "../text/files";
import { ownSet } from "./useRaces";

export const OWN: LinkedSet = {
  is_own: true,
  from: null,
  to: null,
  step: null,
  each: null,
  seed: null,
};

/** Any more would push the rest of the set-up off the screen. */
const MOST_FAULTS_SHOWN = 5;

/** Why some of the last files were not added. */
const refusals = signal<readonly Said[]>([]);

function change(part: Partial<Written>): void {
  ownSet.value = { ...ownSet.value, ...part };
  refusals.value = [];
  keepOwnSet(deviceStore, ownSet.value);
}

/** A file takes the place of an earlier one of its name. */
export async function addFiles(given: File[]): Promise<void> {
  const read = await Promise.all(
    given.slice(0, MOST_PUZZLES + 1).map(async (file) => ({
      name: file.name,
      text: await textOf(file).catch(() => undefined),
    })),
  );
  let files = ownSet.value.files.filter(({ name }) => !read.some((one) => one.name === name));
  const refused: Said[] = [];
  for (const { name, text } of read) {
    const more = [...files, { name, text: text ?? "" }];
    if (text === undefined)
      refused.push(phrase("{file} could not be opened. Is it a folder?", { file: name }));
    else if (isTooLong({ ...ownSet.value, files: more }))
      refused.push(phrase("{file} is too large for a set.", { file: name }));
    else files = more;
  }
  const byName = new Intl.Collator("en", { numeric: true }).compare;
  change({ files: files.toSorted((one, other) => byName(one.name, other.name)) });
  refusals.value = refused;
}

export function originInWords({ file, line = 0 }: Origin): string {
  if (file === undefined) return t("Line {line}", { line });
  return line ? t("{file}, line {line}", { file, line }) : file;
}

export function OwnSet({ own, onChange }: { own: OwnPuzzles; onChange(): void }) {
  const { text, files } = ownSet.value;
  const count = own.puzzles.length;
  const faults = [
    ...refusals.value.map((refusal) => say(refusal)),
    ...own.faults.map(({ origin, fault }) =>
      t("{origin}: {fault}", { origin: originInWords(origin), fault }),
    ),
  ];
  const excess = isTooLong(ownSet.value)
    ? t("That is too long. A set can have {most, number} characters.", { most: MOST_CHARACTERS })
    : count > MOST_PUZZLES &&
      t("That is too many. A set can have {most} puzzles.", { most: MOST_PUZZLES });
  return (
    <>
      <label class="set-up-lines">
        {t("Paste one puzzle a line, or drop files here")}
        <textarea
          class="input"
          data-testid="set-lines"
          rows={7}
          wrap="off"
          placeholder={"1 2 3/4 0 6/7 5 8\n8 6 7/2 5 4/3 0 1"}
          aria-describedby="own-set-size"
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => {
            onChange();
            change({ text: currentTarget.value });
          }}
        />
      </label>
      <div class="compare-examples">
        <FileButton
          label={t("Add files")}
          icon="file"
          hook="set-files"
          multiple
          onFiles={(given) => {
            onChange();
            void addFiles(given);
          }}
        />
        {files.length > 0 && (
          <Button
            label={t("Remove {count, plural, one {# file} other {# files}}", {
              count: files.length,
            })}
            onClick={() => change({ files: [] })}
          />
        )}
      </div>
      <div id="own-set-size" role="status" data-testid="set-size">
        <p class={excess ? "hint is-error" : "hint"}>
          {excess ||
            sentences(
              t("{count, plural, =0 {No puzzles yet} one {# puzzle} other {# puzzles}}.", {
                count,
              }),
              faults.length > 0 &&
                t("{count, plural, one {# is} other {# are}} left out:", { count: faults.length }),
            )}
        </p>
        {faults.slice(0, MOST_FAULTS_SHOWN).map((fault) => (
          <p key={fault} class="hint is-error">
            {fault}
          </p>
        ))}
        {faults.length > MOST_FAULTS_SHOWN && (
          <p class="hint is-error">
            {t("And {count} more.", { count: faults.length - MOST_FAULTS_SHOWN })}
          </p>
        )}
      </div>
    </>
  );
}
