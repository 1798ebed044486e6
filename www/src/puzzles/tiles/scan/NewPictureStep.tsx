import type { ComponentChildren } from "preact";
import { Button } from "../../../controls/Button";
import { PhotoCanvas } from "../../../controls/PhotoCanvas";
import { useFirstFocus } from "../../../controls/Sheet";
import { t } from "../../../messages";
import { type Photo, setFinished, takePhoto } from "./scanSoFar";

interface Props {
  picture: Photo;
  alerts: ComponentChildren;
  onDone(): void;
}

/** Asks what a picture is that came during a scan. The scan is out of reach meanwhile, lest the wrong puzzle be solved. */
export function NewPictureStep({ picture, alerts, onDone }: Props) {
  const panel = useFirstFocus();
  const { pixels } = picture;

  return (
    <>
      <div class="sheet-puzzle board-new">
        <PhotoCanvas pixels={pixels} />
      </div>
      <div class="sheet-panel card" ref={panel} data-testid="scan-new">
        <div role="alert">
          <h3>{t("What does the new picture show?")}</h3>
        </div>
        {alerts}
        <Button
          label={t("The puzzle to solve")}
          data-first
          onClick={() => {
            takePhoto(picture);
            onDone();
          }}
        />
        <Button
          label={t("The finished picture")}
          onClick={() => {
            setFinished(pixels);
            onDone();
          }}
        />
        <Button label={t("Cancel")} look="quiet" onClick={onDone} />
      </div>
    </>
  );
}
