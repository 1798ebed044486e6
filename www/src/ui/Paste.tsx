import { useRef } from "preact/hooks";
import { useModel } from "./context";
import { Examples } from "./Examples";
import "./Paste.css";

/** Loads a puzzle of either kind as it is typed or pasted, and says how it was read. */
export function Paste() {
  const { editor } = useModel();
  const box = useRef<HTMLTextAreaElement>(null);
  const reading = editor.reading.value;
  const fault = editor.unread.value?.source === "text" ? editor.unread.value.fault : undefined;
  return (
    <div class="paste">
      <label for="paste">Paste a puzzle</label>
      <textarea
        ref={box}
        id="paste"
        class="input"
        data-testid="paste"
        rows={2}
        placeholder={editor.kind.value === "cube" ? "R U R' F2 D" : "2 8 3 / 1 0 4 / 7 6 5"}
        aria-describedby="read-as"
        aria-invalid={fault ? true : undefined}
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        onInput={(event) => editor.readText(event.currentTarget.value, isKeystroke(event))}
      />
      <p id="read-as" class={fault ? "hint is-error" : "hint"} data-testid="read-as" role="status">
        {fault?.message ??
          (reading?.source === "text"
            ? [`Read as: ${reading.read_as}.`, ...reading.remarks].join(" ")
            : "A scramble, 54 stickers, a net, or rows of numbers.")}
      </p>
      <Examples
        onPick={(text) => {
          if (box.current) box.current.value = text;
          editor.readText(text);
        }}
      />
    </div>
  );
}

function isKeystroke({ inputType, data }: InputEvent): boolean {
  return (
    data?.length === 1 || inputType === "deleteContentBackward" || inputType === "insertLineBreak"
  );
}
