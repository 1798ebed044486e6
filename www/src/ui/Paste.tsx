import { useSignal, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls/Button";
import { useModel } from "../controls/context";
import { FileButton } from "../controls/FileButton";
import { onDemand } from "../controls/onDemand";
import { useSwitch } from "../controls/useSwitch";
import type { Position } from "../engine/messages";
import { type Said, say, sentences, t } from "../messages";
import type { SourcedReading } from "../model/reading";
import { Examples } from "./Examples";
import { isPicture, usePictures } from "./pictures/usePictures";
import { focusChoice } from "./remedies/Choices";
import { shownText, textOf, useFileDrop } from "./text/files";
import { useDescriptor } from "./useDescriptor";
import { reveal } from "./useInView";
import "./Paste.css";

const WriteOut = onDemand(async () => (await import("./text/WriteOut")).WriteOut);

/** Loads a puzzle of either kind from text, a file or a picture, and says how it was read. */
export function Paste() {
  const model = useModel();
  const { editor, waitingText } = model;
  const { words } = useDescriptor();
  const box = useRef<HTMLTextAreaElement>(null);
  const writing = useSwitch();
  /** What went wrong with the last files, before any reading. */
  const trouble = useSignal("");
  /** It takes the place of all else that the line says. */
  const pictureNews = useSignal<{ said: Said; isTrouble: boolean } | undefined>(undefined);
  const takePictures = usePictures((said, isTrouble = false) => {
    pictureNews.value = said && { said, isTrouble };
    if (said && isTrouble) reveal("#read-as");
  });
  const isDragging = useFileDrop(open);
  const [reading, unread] = [editor.reading.value, editor.unread.value];
  const text = editor.text.value;
  const fault = reading && !reading.draft && reading.source !== "link" ? reading.fault : undefined;
  const waiting = waitingText.state.value;
  const isWrong = fault?.choices.length === 0;
  const position = text ? fault?.position : undefined;

  useSignalEffect(() => {
    editor.reading.value;
    editor.entry.value;
    trouble.value = "";
    pictureNews.value = undefined;
  });

  // Not a controlled value: the box has other line ends than a file may, and would lose its selection at each drawing.
  useLayoutEffect(() => {
    if (box.current && !waiting && box.current.value !== editor.text.value)
      box.current.value = editor.text.value;
  }, [text, editor.entry.value, waiting]);

  async function open(files: File[]) {
    const [file, ...others] = files;
    if (!file) return;
    if (files.some(isPicture)) return takePictures(files.filter(isPicture));
    const text = await textOf(file).catch(() => undefined);
    // A picture whose name has no ending has no type either.
    if (text?.includes("\0") && (await createImageBitmap(file).catch(() => false)))
      return takePictures(files);
    if (text !== undefined) {
      waitingText.hold(() => {
        editor.readFile(file.name, text, shownText(text));
        trouble.value = others.length > 0 ? t("Only the first file was opened.") : "";
      });
    } else {
      trouble.value = t("{file} could not be opened. Is it a folder?", { file: file.name });
    }
  }

  function read(entered: string, isTyped: boolean) {
    waitingText.hold(() => model.readText(entered, isTyped));
  }

  return (
    <div class="paste">
      <div class="paste-head">
        <label for="paste">{t("Paste a puzzle")}</label>
        <FileButton
          label={t("Open a file")}
          icon="file"
          look="quiet"
          stacked
          hook="file"
          multiple
          onFiles={open}
        />
        <Button
          label={t("Copy as…")}
          icon="copy"
          stacked
          look="quiet"
          aria-expanded={writing.isOpen}
          onClick={writing.toggle}
        />
      </div>
      {writing.isOpen && <WriteOut />}
      <textarea
        ref={box}
        id="paste"
        class="input"
        data-testid="paste"
        rows={2}
        placeholder={words.placeholder}
        aria-describedby="read-as"
        aria-busy={waiting === "waiting" || undefined}
        aria-invalid={isWrong || undefined}
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        onInput={(event) => read(event.currentTarget.value, isKeystroke(event))}
      />
      <p
        id="read-as"
        class={
          isWrong || waiting === "failed" || pictureNews.value?.isTrouble ? "hint is-error" : "hint"
        }
        data-testid="read-as"
        role="status"
      >
        {pictureNews.value
          ? say(pictureNews.value.said)
          : waiting === "failed"
            ? t("This part did not load. Check your connection and reload.")
            : sentences(
                reading?.name && `${reading.name}:`,
                fault
                  ? say(fault.choices[0]?.coded.cause ?? fault.coded)
                  : howRead(reading, say(words.pasteHint)),
                trouble.value,
              )}
      </p>
      {position && (
        <Button
          label={t("Go to line {line}, column {column}", position)}
          onClick={() => box.current && select(box.current, position)}
        />
      )}
      {editor.asked.value && !unread && (
        <Button
          label={t("Choose another")}
          onClick={() => {
            editor.askAgain();
            focusChoice(0);
          }}
        />
      )}
      <Examples onPick={(example) => read(example, false)} />
      {isDragging && <p class="paste-drop">{t("Drop the file to open it")}</p>}
    </div>
  );
}

function howRead(reading: SourcedReading | undefined, hint: string): string {
  // The page's own links need no explaining.
  if (
    !reading?.draft ||
    !reading.coded.read_as ||
    (reading.source === "link" && reading.remarks.length === 0)
  ) {
    return hint;
  }
  return sentences(
    t("Read as: {form}.", { form: reading.coded.read_as }),
    ...reading.coded.remarks.map((remark) => say(remark)),
    reading.keepsGoal && t("It names no goal, so the goal is kept."),
  );
}

/** Columns count characters, and a selection counts UTF-16 units. */
function select(box: HTMLTextAreaElement, { line, column }: Position): void {
  const lines = box.value.split("\n");
  const above = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  const upTo = (count: number) =>
    above + [...(lines[line - 1] ?? "")].slice(0, count).join("").length;
  box.focus();
  box.setSelectionRange(upTo(column - 1), upTo(column));
}

function isKeystroke({ inputType, data }: InputEvent): boolean {
  return (
    data?.length === 1 || inputType === "deleteContentBackward" || inputType === "insertLineBreak"
  );
}
