import { Icon } from "../controls/Icon";
import { t } from "../messages";
import "./Pitch.css";

/** What the page will do, while it has no puzzle to do it with. */
export function Pitch() {
  return (
    <ul class="pitch">
      <li>
        <Icon name="forward" />
        {t("An answer at once")}
      </li>
      <li>
        <Icon name="check" />
        {t("Then proof that none is shorter")}
      </li>
      <li>
        <Icon name="guide" />
        {t("A guide through every move")}
      </li>
    </ul>
  );
}
