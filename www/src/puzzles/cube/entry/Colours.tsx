import { Button } from "../../../controls/Button";
import { useModel } from "../../../controls/context";
import { Segmented } from "../../../controls/Segmented";
import { Select } from "../../../controls/Select";
import { Sheet } from "../../../controls/Sheet";
import { FACE_NAMES, FACES } from "../../../model/faces";
import { USUAL_SCHEME, withColour } from "../../../model/scheme";
import { initialOf, setOwnShade, shadesOf } from "./look";
import "./Colours.css";

const capitalised = (word: string) => initialOf(word) + word.slice(1);

/** The shades and letters, which belong to the device, and the centres' colours, which belong to the cube. */
export function Colours({ onClose }: { onClose(): void }) {
  const { settings, editor } = useModel();
  const scheme = editor.scheme.value;
  const palette = settings.get("palette");
  return (
    <Sheet title="Colours" onClose={onClose}>
      <Segmented
        label="Palette"
        choices={[
          ["usual", "Usual"],
          ["colour-blind", "Colour-blind"],
          ["own", "My own"],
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
              {name}
            </label>
          ) : (
            <div key={name}>
              <span data-colour={name}>{settings.get("letters") === "on" && initialOf(name)}</span>
              {name}
            </div>
          ),
        )}
      </div>
      <Segmented
        label="Letters on stickers"
        choices={[
          ["off", "No letters"],
          ["on", "Letters on stickers"],
        ]}
        value={settings.get("letters")}
        onChange={(chosen) => settings.set("letters", chosen)}
      />
      <div>
        <h3>Centres</h3>
        <p class="hint">Change these if your cube’s colours are arranged another way.</p>
      </div>
      <div class="centres">
        {FACES.map((face, at) => (
          <Select
            key={face}
            label={capitalised(FACE_NAMES[face])}
            choices={USUAL_SCHEME.map((name) => [name, capitalised(name)] as const)}
            value={scheme[at] ?? ""}
            onChange={(name) => editor.edit({ scheme: withColour(scheme, face, name) })}
          />
        ))}
      </div>
      <div class="sheet-actions">
        <Button label="Done" look="primary" onClick={onClose} />
      </div>
    </Sheet>
  );
}
