import { expect, test } from "vitest";
import { answerOf, memoryStore, modelOf, settled } from "./model";

const BOARD = "#slide?start=1,2,3/4,5,6/0,7,8";
const LONG = [4, 4, 4, 4, 7, 8];

const shownLength = ({ model }: ReturnType<typeof modelOf>) => model.report.value.bounds?.upper;

test.each(["before", "after"])(
  "a shorter solution that comes %s a search ends is the answer",
  async (when) => {
    const store = memoryStore();
    const visit = modelOf(BOARD, {}, store);
    const { model, calls } = visit;
    model.solve();
    if (when === "before") model.editor.openLink(`${BOARD}&moves=7,8`);
    calls[0].resolve(answerOf(LONG, 2));
    await settled();
    if (when === "after") model.editor.openLink(`${BOARD}&moves=7,8`);
    await settled();
    expect(shownLength(visit)).toBe(2);

    // A longer one does not take its place.
    const later = modelOf(`${BOARD}&moves=${LONG}`, {}, store);
    await settled();
    expect(shownLength(later)).toBe(2);
  },
);

test("a search that is stopped during a slip of the keys stays stopped when it is mended", async () => {
  const { model, calls } = modelOf("R U");
  model.solve();
  model.readText("R Uq", true);
  model.solver.stop();
  calls[0].resolve({ ...answerOf(["U'", "R'"], 1), stopped_by: "interrupt" });
  await settled();
  model.readText("R U", true);
  expect(calls).toHaveLength(1);
});

test("Undo brings back a link's metric, unless another has been chosen since", () => {
  const { model } = modelOf(`${BOARD}&metric=multi`);
  model.scramble();
  expect(model.counting.metric.value).toBe("single");
  model.editor.undo();
  expect(model.counting.metric.value).toBe("multi");
  model.editor.redo();
  model.counting.choose("single");
  model.editor.undo();
  expect(model.counting.metric.value).toBe("single");
});
