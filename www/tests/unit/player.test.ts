import { afterEach, expect, test, vi } from "vitest";
import { answerOf, modelOf, rules } from "./model";

afterEach(() => void vi.useRealTimers());

function following(text: string, moves: (string | number)[]) {
  const { model, calls } = modelOf(text);
  model.solve();
  calls[0]?.onProgress?.(answerOf(moves, 1));
  return { model, player: model.player, call: calls[0] };
}

test("playing stops at the goal, and leaves the puzzle as entered", () => {
  vi.useFakeTimers();
  const { model, player } = following("R U F", ["F'", "U'", "R'"]);
  const link = model.editor.link.value;
  player.play();
  vi.runAllTimers();
  expect(player.position.value).toEqual(rules.solvedCube());
  expect(player.playing.value).toBe(false);
  expect(model.editor.link.value).toBe(link);

  player.play();
  expect([player.cursor.value, player.playing.value]).toEqual([0, true]);
});

test("a shorter answer is offered, not swapped in, once the user has set out", () => {
  const { player, call } = following("R U", ["U", "U2", "R'"]);
  player.step(1);
  call?.onProgress?.(answerOf(["U'", "R'"], 1));
  expect(player.moves.value).toEqual(["U", "U2", "R'"]);
  expect(player.shorter.value).toBe(2);
  player.restart();
  expect(player.moves.value).toEqual(["U'", "R'"]);
});

test("only single steps are animated", () => {
  const { player } = following("R U F", ["F'", "U'", "R'"]);
  player.seek(99);
  expect([player.cursor.value, player.lastStep.value]).toEqual([3, undefined]);
  player.step(-1);
  expect(player.lastStep.value).toEqual({ move: "R'", undone: true });
});

test("another puzzle ends playback", () => {
  vi.useFakeTimers();
  const { model, player } = following("1 2 3/4 5 6/0 7 8", [7, 8]);
  player.play();
  model.editor.readText("R");
  expect([player.cursor.value, vi.getTimerCount()]).toEqual([0, 0]);
});

test("in the multi-tile metric, fewer pushes are offered even with as many slides", () => {
  const { model, calls } = modelOf("0 1 2/3 4 5 -> 1 2 5/3 4 0");
  model.settings.set("metric", "multi");
  model.solve();
  calls[0]?.onProgress?.(answerOf([1, 4, 5], 1));
  model.player.step(1);
  calls[0]?.onProgress?.(answerOf([1, 2, 5], 1));
  expect([model.player.shorter.value, model.player.left.value]).toEqual([2, 2]);
});

test("after a wrong move, taking it back is the answer to beat", () => {
  const { model, player } = following("R U F", ["F'", "U'", "R'"]);
  player.step(1);
  model.solveAfter(["L"]);
  expect(player.moves.value).toEqual(["L'", "U'", "R'"]);
});
