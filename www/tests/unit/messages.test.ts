import { expect, test } from "vitest";
import { modelOf, rules } from "./model";

const code = (code: string, args: object = {}) => ({ code, args });

test("a fault reaches the page as codes, down to the user's own words", () => {
  const { fault } = rules.read("R U Q2 F");
  const cause = code("cube.moves.not_a_move", { word: code("text.quoted", { words: "Q2" }) });
  expect(fault?.coded).toMatchObject(code("fault.at", { line: 1, column: 5, cause }));
  expect(fault?.coded.english).toBe(fault?.message);
});

test("so do a form, a goal, a remark and a repair", () => {
  const { coded, fault } = rules.read("My puzzle\n1 2 3/4 5 6/7 8 0 -> snail");
  const form = code("tiles.form.board", { shape: "3×3", form: code("tiles.form.rows") });
  expect(coded).toMatchObject({
    read_as: code("read.goal.with_named_goal", { form, goal: code("tiles.snail") }),
    remarks: [code("read.skipped_line")],
  });
  expect(fault?.repairs[0]?.coded).toMatchObject(
    code("tiles.use_goal", { goal: code("tiles.blank_last") }),
  );
});

test("what is left to do has a sentence for when there are no moves", () => {
  const { draft } = rules.read("1 2 3/4 5 6/8 7 0");
  expect(draft && rules.nearest(draft)).toMatchObject({
    message: "After the moves, tiles 7 and 8 stay swapped.",
    without_moves: {
      ...code("tiles.stay_swapped", { first: 7, second: 8 }),
      capitalised: true,
      english: "Tiles 7 and 8 stay swapped.",
    },
  });
});

test("a chosen reading is named by its label and its form", () => {
  const { editor } = modelOf("1 2 3 4 5 0").model;
  const [choice] = editor.reading.value?.fault?.choices ?? [];
  if (choice) editor.choose(choice);
  expect(editor.reading.value).toMatchObject({
    read_as: "2 rows of 3 (2×3 board as a list)",
    coded: { read_as: code("read.question.label_and_form") },
  });
});
