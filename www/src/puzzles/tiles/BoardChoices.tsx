import { useModel } from "../../controls/context";
import { Select } from "../../controls/Select";
import { phrase, say, t } from "../../messages";
import type { Model } from "../../model";
import { namedGoal, type TilesDraft } from "./edits";
import { parkingOf, withParking } from "./shapes";

export const SIDES = Array.from({ length: 15 }, (_, index) => [index + 2, `${index + 2}`] as const);

/** Each with its name in the list, and on its own. */
const GOALS = [
  ["blank-last", phrase("Blank last"), phrase("Goal: blank last")],
  ["blank-first", phrase("Blank first"), phrase("Goal: blank first")],
  ["snail", phrase("Snail"), phrase("Goal: snail")],
] as const;

const OWN_GOAL = ["own", phrase("Your own"), phrase("Goal: your own")] as const;

/** A parking cell is not counted as a row, and stays through a change of size. */
export function BoardSize({ board }: { board: TilesDraft }) {
  const { editor, rules } = useModel();
  const parking = parkingOf(board);
  const [rows, cols] = [board.rows - (parking ? 1 : 0), board.cols];
  function resize(rows: number, cols: number) {
    const plain = rules.solvedTiles(rows, cols) as TilesDraft;
    editor.load(parking ? withParking(rules, plain, parking) : plain);
  }
  return (
    <div class="board-size">
      <Select
        label={t("board size::Rows")}
        bare
        choices={SIDES}
        value={rows}
        onChange={(to) => resize(to, cols)}
      />
      <span class="hint" aria-hidden="true">
        ×
      </span>
      <Select
        label={t("Columns")}
        bare
        choices={SIDES}
        value={cols}
        onChange={(to) => resize(rows, to)}
      />
    </div>
  );
}

/** The usual goal goes without saying; any other is named while it is out of sight. */
export function GoalNote({ board }: { board: TilesDraft }) {
  const named = nameOfGoal(useModel(), board);
  if (named === GOALS[0]) return null;
  return <p class="hint goal-note">{say((named ?? OWN_GOAL)[2])}</p>;
}

export function GoalChoice({ board }: { board: TilesDraft }) {
  const model = useModel();
  const named = nameOfGoal(model, board);
  return (
    <Select
      label={t("Common goals")}
      bare
      choices={(named ? GOALS : [OWN_GOAL, ...GOALS]).map(
        ([goal, name]) => [goal, say(name)] as const,
      )}
      value={named?.[0] ?? "own"}
      onChange={(name) =>
        name !== "own" &&
        model.edit(() => ({ ...board, goal: namedGoal(model.rules, board, name) }))
      }
    />
  );
}

function nameOfGoal({ rules }: Model, board: TilesDraft) {
  return GOALS.find(([name]) => namedGoal(rules, board, name).join() === board.goal.join());
}
