import { Button } from "../controls/Button";
import { useModel } from "../controls/context";
import { Notice } from "../controls/Notice";
import { PUZZLES } from "../puzzles";

/** The way back to an entry that a link or a pasted puzzle has set aside. */
export function WayBack() {
  const { unfinished } = useModel();
  const kind = unfinished.aside.value;
  if (!kind) return null;
  return (
    <Notice text={`The ${PUZZLES[kind].noun} that you were entering is kept.`}>
      <Button label="Go back to it" onClick={() => unfinished.resume()} />
      <Button
        label="Discard it"
        icon="close"
        look="quiet"
        stacked
        onClick={() => unfinished.discard()}
      />
    </Notice>
  );
}
