import { useModel } from "../../controls/context";
import { Select } from "../../controls/Select";

const NOTATIONS = [
  ["auto", "Automatic"],
  ["faces", "Faces: D B U F'"],
  ["colours", "Colours: O1W1R1Y3"],
] as const;

export function NotationChoice() {
  const { settings } = useModel();
  return (
    <Select
      label="Notation"
      choices={NOTATIONS}
      value={settings.get("cubeNotation")}
      onChange={(notation) => settings.set("cubeNotation", notation)}
    />
  );
}
