import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import { useModel } from "../controls/context";
import { Icon } from "../controls/Icon";
import { t } from "../messages";
import { CODES, type Code, LANGUAGES } from "../messages/languages";
import { codeOnShow, showLanguage } from "../messages/load";
import "../controls/Select.css";
import "./LanguageChoice.css";

/** Switches the page's language as it runs. A choice is kept only once its catalogue has come. */
export function LanguageChoice() {
  const { settings } = useModel();
  const id = useId();
  const awaited = useSignal<Code | undefined>(undefined);
  const failed = useSignal<Code | undefined>(undefined);

  async function choose(code: Code) {
    awaited.value = code;
    failed.value = undefined;
    const outcome = await showLanguage(code);
    if (outcome === "overtaken") return;
    awaited.value = undefined;
    if (outcome === "shown") settings.set("language", code);
    else failed.value = code;
  }

  return (
    <div class="language">
      <div class="select">
        <label for={id}>{t("Language")}</label>
        <select
          id={id}
          class="input"
          data-testid="language"
          value={awaited.value ?? codeOnShow.value}
          onChange={({ currentTarget }) => void choose(currentTarget.value as Code)}
        >
          {CODES.map((code) => (
            <option key={code} value={code} lang={LANGUAGES[code].tag}>
              {LANGUAGES[code].name}
            </option>
          ))}
        </select>
        <Icon name="down" />
      </div>
      {failed.value && (
        <p class="hint is-error" role="alert">
          {t("{language} could not be loaded. Check your connection and try again, or reload.", {
            language: LANGUAGES[failed.value].name,
          })}
        </p>
      )}
    </div>
  );
}
