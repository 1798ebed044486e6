import { CopyButton } from "../../controls/CopyButton";
import { useModel } from "../../controls/context";
import { sentences, t } from "../../messages";
import { useDescriptor } from "../useDescriptor";
import "./Snippet.css";

/** The frame that the compact view is laid out for, in pixels. */
const SIDE = "480";

/** The HTML that puts a link's compact view in another page. */
export function Snippet({ fragment, hasSolution }: { fragment: string; hasSolution: boolean }) {
  const { rules } = useModel();
  const address = new URL(rules.withExtras(fragment, { embed: true }), location.href);
  const title = t("{puzzle} in Fewest", { puzzle: useDescriptor().words.name });
  const html = frameOf(address.href, title);
  return (
    <div class="share-more snippet">
      <textarea
        class="input"
        aria-label={t("HTML for your page")}
        data-testid="embed-code"
        readOnly
        rows={3}
        value={html}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <CopyButton label={t("Copy HTML")} text={html} />
      <p class="hint">
        {sentences(
          hasSolution
            ? t("Paste it into your page. Readers see the moves at once.")
            : t("Paste it into your page. Readers press Solve to see the answer."),
          Boolean(rules.extrasIn(fragment).race) && t("The race opens only on the full page."),
        )}
      </p>
    </div>
  );
}

/** The browser does the escaping. A frame that is in no page loads nothing. */
function frameOf(src: string, title: string): string {
  const frame = document.createElement("iframe");
  const attributes = { src, title, width: SIDE, height: SIDE, loading: "lazy" };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  frame.style.cssText = "max-width: 100%; border-style: none";
  return frame.outerHTML;
}
