import { useModel } from "../../controls/context";
import { Select } from "../../controls/Select";

const NOTATIONS = [
  ["tiles", "Tile numbers"],
  ["tile-moves", "Tile’s direction"],
  ["blank-moves", "Blank’s direction"],
] as const;

export function NotationChoice() {
  const { settings } = useModel();
  return (
    <Select
      label="Notation"
      choices={NOTATIONS}
      value={settings.get("tilesNotation")}
      onChange={(notation) => settings.set("tilesNotation", notation)}
    />
  );
}
