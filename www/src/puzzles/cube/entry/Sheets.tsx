import { useModel } from "../../../controls/context";
import { onDemand } from "../../../controls/onDemand";
import type { Scan } from "../../../engine/messages";
import { withReader } from "../../../model/reader";
import type { CubeDraft } from "../edits";

export const Scanner = onDemand(async () => (await withReader(import("./Scanner"))).Scanner);
const Guided = onDemand(async () => (await import("./Guided")).Guided);
const Goals = onDemand(async () => (await withReader(import("./Goals"))).Goals);
const Cases = onDemand(async () => (await import("./Cases")).Cases);
const Colours = onDemand(async () => (await import("./Colours")).Colours);

export type CubeSheet = "scan" | "guided" | "goals" | "cases" | "colours";

interface Props {
  cube: CubeDraft;
  onScan(scan: Scan): void;
  /** The user wants to paint the goal on the net. */
  onPaintGoal(): void;
}

/** Whichever of the cube's sheets is open. */
export function Sheets({ cube, onScan, onPaintGoal }: Props) {
  const { sheet } = useModel();
  const show = (name?: CubeSheet) => {
    sheet.value = name;
  };
  const close = () => show();

  switch (sheet.value as CubeSheet | undefined) {
    case "scan":
      return <Scanner size={3} onScan={onScan} onPaint={() => show("guided")} onClose={close} />;
    case "guided":
      return <Guided cube={cube} onClose={close} />;
    case "goals":
      return (
        <Goals
          cube={cube}
          onPaint={() => {
            close();
            onPaintGoal();
          }}
          onCases={() => show("cases")}
          onClose={close}
        />
      );
    case "cases":
      return <Cases onClose={close} />;
    case "colours":
      return <Colours onClose={close} />;
    default:
      return null;
  }
}
