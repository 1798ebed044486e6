import { useSignal } from "@preact/signals";
import { CopyButton } from "../../controls/CopyButton";
import { useModel } from "../../controls/context";
import { Select } from "../../controls/Select";
import type { Form } from "../../engine/messages";
import { RulesError } from "../../engine/rules";
import { say, t } from "../../messages";
import { useDescriptor } from "../useDescriptor";
import "./WriteOut.css";

/** The puzzle as text, in a form that other programs, and this one, can read. */
export function WriteOut() {
  const { rules, editor, player } = useModel();
  const chosen = useSignal<Form>("canonical");
  const [puzzle, moves] = [editor.puzzle.value, player.moves.value];
  const { forms, viewer } = useDescriptor();
  const form = forms.some(([form]) => form === chosen.value) ? chosen.value : "canonical";
  const text = orRefusal(() => rules.write(puzzle, form));
  const site = viewer?.name ?? "";
  const link = viewer && orRefusal(() => viewer.link(rules, puzzle, moves));

  return (
    <div class="write-out">
      <div class="write-out-bar">
        <Select
          label={t("text::Form")}
          bare
          choices={forms.map(([form, name]) => [form, say(name)] as const)}
          value={form}
          onChange={(form) => {
            chosen.value = form;
          }}
        />
        {typeof text === "string" && <CopyButton label={t("Copy")} text={text} />}
      </div>
      {typeof text === "string" ? (
        <textarea
          class="input"
          aria-label={t("The puzzle as text")}
          data-testid="written"
          readOnly
          rows={Math.max(text.split("\n").length, 2)}
          value={text}
        />
      ) : (
        <p class="hint is-error">{say(text.fault.coded)}</p>
      )}
      {typeof link === "string" ? (
        <a href={link} target="_blank" rel="noreferrer">
          {t("Open this solution in {site}", { site })}
        </a>
      ) : (
        link && (
          <p class="hint">
            {moves.length > 0 || editor.partialGoal.value
              ? say(link.fault.coded)
              : t("Solve it to get a link to {site}.", { site })}
          </p>
        )
      )}
    </div>
  );
}

function orRefusal(write: () => string): string | RulesError {
  try {
    return write();
  } catch (error) {
    if (error instanceof RulesError) return error;
    throw error;
  }
}
