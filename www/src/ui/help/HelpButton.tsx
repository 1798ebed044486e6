import { Button } from "../../controls/Button";
import { onDemand } from "../../controls/onDemand";
import { useSheet } from "../../controls/useSheet";
import { t } from "../../messages";

const Help = onDemand(async () => (await import("./Help")).Help);

export function HelpButton() {
  const help = useSheet("help");
  return (
    <>
      <Button label={t("Help")} icon="help" look="quiet" data-testid="help" onClick={help.open} />
      {help.isOpen && <Help onClose={help.close} />}
    </>
  );
}
