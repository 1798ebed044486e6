import { useModel } from "../../controls/context";
import { Select } from "../../controls/Select";
import { t } from "../../messages";

export function NotationChoice() {
  const { settings } = useModel();
  return (
    <Select
      label={t("Notation")}
      choices={[
        ["tiles", t("Tile numbers")],
        ["tile-moves", t("Tile’s direction")],
        ["blank-moves", t("Blank’s direction")],
      ]}
      value={settings.get("tilesNotation")}
      onChange={(notation) => settings.set("tilesNotation", notation)}
    />
  );
}
