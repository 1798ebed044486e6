import { t } from "../../../messages";
import { Way } from "../../Ways";

/** The way in that opens Scan. */
export function ByCamera(props: { onClick(): void }) {
  const words = { label: t("Scan"), caption: t("Use the camera") };
  return <Way {...words} {...props} icon="camera" leads data-testid="scan" />;
}

/** The way in that opens Face by face. */
export function ByHand(props: { onClick(): void }) {
  const words = { label: t("Face by face"), caption: t("Enter by hand") };
  return <Way {...words} {...props} icon="face" data-testid="by-hand" />;
}
