import { useModel } from "../../controls/context";
import { useOpenForPictures } from "../../controls/givenPictures";
import { Notice } from "../../controls/Notice";
import { onDemand } from "../../controls/onDemand";
import { useSheet } from "../../controls/useSheet";
import { t } from "../../messages";
import { unstored, useChosenPicture } from "./chosenPicture";

const ScanSheet = onDemand(async () => (await import("./scan/ScanSheet")).ScanSheet);
const PictureSheet = onDemand(async () => (await import("./PictureSheet")).PictureSheet);

/** The names of the sheets that scan a board, and that cut a finished picture onto one. */
export const [SCAN, PICTURE] = ["scan-board", "picture"];

/** Whichever of them is open. */
export function PictureSheets() {
  const [scan, picture] = [useSheet(SCAN), useSheet(PICTURE)];
  const shown = useModel().pictures.shown.value;
  useChosenPicture();
  useOpenForPictures("tiles", () => picture.isOpen || scan.open());
  return (
    <>
      {shown && unstored.value.includes(shown.id) && (
        <Notice
          text={t("This device would not keep the picture, so a reload leaves only the numbers.")}
        />
      )}
      {scan.isOpen && <ScanSheet onPicture={picture.open} onClose={scan.close} />}
      {picture.isOpen && <PictureSheet onScan={scan.open} onClose={picture.close} />}
    </>
  );
}
