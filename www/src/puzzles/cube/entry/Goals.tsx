import { useSignal } from "@preact/signals";
import { useId, useMemo } from "preact/hooks";
import { Button } from "../../../controls/Button";
import { useModel } from "../../../controls/context";
import { Sheet } from "../../../controls/Sheet";
import { colourAt, SOLVED, stickersOn } from "../../../model/faces";
import { colourName, type Scheme } from "../../../model/scheme";
import type { CubeDraft } from "../edits";
import "./Goals.css";

interface Props {
  cube: CubeDraft;
  /** The user wants to paint the goal on the net. */
  onPaint(): void;
  onClose(): void;
}

const TYPING = Symbol("typing a goal");

/** The cube's goal: from the gallery, pasted, or painted. */
export function Goals({ cube, onPaint, onClose }: Props) {
  const model = useModel();
  const { rules, player } = model;
  const scheme = player.scheme.value;
  const gallery = useMemo(() => [{ name: "Solved", stickers: SOLVED }, ...rules.patterns()], []);
  const note = useSignal<{ text: string; bad?: boolean } | undefined>(undefined);
  const id = useId();

  function aim(goal: string, group?: symbol) {
    if (goal !== cube.goal) model.edit(() => ({ ...cube, goal }), group);
  }

  function read(text: string) {
    note.value = undefined;
    if (text.trim() === "") return;
    const { draft, fault, read_as, remarks } = rules.read(text, { kind: "cube" });
    if (draft?.kind === "cube") aim(draft.start, TYPING);
    note.value = fault
      ? { text: fault.message, bad: true }
      : { text: [`Read as: ${read_as}.`, ...remarks].join(" ") };
  }

  return (
    <Sheet title="Choose a goal" onClose={onClose}>
      <fieldset class="goals" aria-label="Patterns">
        {gallery.map(({ name, stickers }) => (
          <button
            key={name}
            type="button"
            aria-pressed={stickers === cube.goal}
            onClick={() => {
              aim(stickers);
              onClose();
            }}
          >
            <Thumbnail stickers={stickers} scheme={scheme} />
            {name}
          </button>
        ))}
      </fieldset>
      <div class="paste">
        <label for={id}>Or paste a goal</label>
        <textarea
          id={id}
          class="input"
          data-testid="goal-paste"
          rows={1}
          placeholder="M2 E2 S2"
          aria-describedby={`${id}-note`}
          aria-invalid={note.value?.bad}
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          onInput={({ currentTarget }) => read(currentTarget.value)}
        />
        <p id={`${id}-note`} class={note.value?.bad ? "hint is-error" : "hint"} role="status">
          {note.value?.text ?? "Moves from a solved cube, 54 stickers, or a net."}
        </p>
      </div>
      <div class="sheet-actions">
        <Button label="Paint the goal" onClick={onPaint} />
        <Button label="Done" look="primary" onClick={onClose} />
      </div>
    </Sheet>
  );
}

/** Each face's rows and columns as steps on the page, and its first corner: a cube seen from a corner. */
const SLANTS = [
  ["U", "matrix(.87 .5 -.87 .5 0 -3)"],
  ["F", "matrix(.87 .5 0 1 -2.61 -1.5)"],
  ["R", "matrix(.87 -.5 0 1 0 0)"],
] as const;

function Thumbnail({ stickers, scheme }: { stickers: string; scheme: Scheme }) {
  return (
    <svg viewBox="-3.1 -3.1 6.2 6.2" aria-hidden="true">
      {SLANTS.map(([face, slant]) => (
        <g key={face} transform={slant}>
          {stickersOn(face).map((sticker, cell) => (
            <rect
              key={sticker}
              x={cell % 3}
              y={Math.floor(cell / 3)}
              width="1"
              height="1"
              data-colour={colourName(scheme, colourAt(stickers, sticker))}
            />
          ))}
        </g>
      ))}
    </svg>
  );
}
