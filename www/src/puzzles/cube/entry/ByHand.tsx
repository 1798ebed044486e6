import { t } from "../../../messages";
import { Way } from "../../Ways";

/** The way in that opens Face by face. */
export function ByHand(props: { leads?: boolean; onClick(): void }) {
  const words = { label: t("Face by face"), caption: t("Enter by hand") };
  return <Way {...words} {...props} icon="face" data-testid="by-hand" />;
}
