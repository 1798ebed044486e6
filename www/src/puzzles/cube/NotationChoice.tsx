import { useModel } from "../../controls/context";
import { Select } from "../../controls/Select";
import { t } from "../../messages";

export function NotationChoice() {
  const { settings } = useModel();
  return (
    <Select
      label={t("Notation")}
      choices={[
        ["auto", t("notation::Automatic")],
        ["faces", t("Faces: {example}", { example: "D B U F'" })],
        ["colours", t("Colours: {example}", { example: "O1W1R1Y3" })],
      ]}
      value={settings.get("cubeNotation")}
      onChange={(notation) => settings.set("cubeNotation", notation)}
    />
  );
}
