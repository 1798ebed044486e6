import { Button } from "../../../controls/Button";
import { useModel } from "../../../controls/context";
import { Segmented } from "../../../controls/Segmented";
import { Sheet } from "../../../controls/Sheet";
import { say, t } from "../../../messages";
import { colourWord, USUAL_SCHEME } from "../../../model/scheme";
import { Centres } from "./Centres";
import { letterOf } from "./letters";
import { setOwnShade, shadesOf } from "./look";
import "./Colours.css";

/** The shades and letters, which belong to the device, and the centres' colours, which belong to the cube. */
export function Colours({ hasCentres = true, onClose }: { hasCentres?: boolean; onClose(): void }) {
  const { settings } = useModel();
  const palette = settings.get("palette");
  return (
    <Sheet title={t("Colours")} onClose={onClose}>
      <Segmented
        label={t("Palette")}
        choices={[
          ["usual", t("palette::Usual")],
          ["colour-blind", t("Colour-blind")],
          ["own", t("palette::My own")],
        ]}
        value={palette}
        onChange={(chosen) => settings.set("palette", chosen)}
      />
      <div class="shades">
        {USUAL_SCHEME.map((name, at) =>
          palette === "own" ? (
            <label key={name}>
              <input
                type="color"
                value={shadesOf(settings)?.[at]}
                onInput={({ currentTarget }) => setOwnShade(settings, name, currentTarget.value)}
              />
              {say(colourWord(name))}
            </label>
          ) : (
            <div key={name}>
              <span data-colour={name}>{settings.get("letters") === "on" && letterOf(name)}</span>
              {say(colourWord(name))}
            </div>
          ),
        )}
      </div>
      <Segmented
        label={t("Letters on stickers")}
        choices={[
          ["off", t("No letters")],
          ["on", t("Letters on stickers")],
        ]}
        value={settings.get("letters")}
        onChange={(chosen) => settings.set("letters", chosen)}
      />
      {hasCentres && <Centres />}
      <div class="sheet-actions">
        <Button label={t("Done")} look="primary" onClick={onClose} />
      </div>
    </Sheet>
  );
}
