/** What a user may do next. */

import type { Locator } from "@playwright/test";
import { type App, expect } from "../fixtures";
import {
  afterMoves,
  cellsOf,
  inverse,
  isBoard,
  linkTo,
  type Pick,
  scrambled,
  slidable,
} from "../oracle";
import { reload, travel } from "../visits";
import type { Ledger } from "./ledger";
import { look, type Sight } from "./sight";

export interface Scene {
  tab: App;
  sight: Sight;
  ledger: Ledger;
  pick: Pick;
  changeTab(): Promise<void>;
}

export interface Action {
  name: string;
  /** How many lots it has in the draw. */
  weight: number;
  run(): Promise<unknown>;
}

/** Few, so that a walk keeps coming back to them. Each has a solution that is not its shortest. */
const EASY = [
  ...["R U", "F2 D' L"].map((text) => ({
    text,
    start: scrambled(text),
    moves: ["B", "F", "B'", "F'", ...inverse(text.split(" "))],
  })),
  { text: "0 2 3/1 5 6/4 7 8", start: "0 2 3/1 5 6/4 7 8", moves: "2 2 1 4 7 8".split(" ") },
  { text: "4 1 2/5 0 3", start: "4 1 2/5 0 3", moves: "1 1 5 4 1 2 3".split(" ") },
];
const OTHER_GOAL = `${linkTo("0 2 3/1 5 6/4 7 8")}&goal=blank-first`;
const BROKEN = "#cube?state=UUU";
const SHEETS = ["Face by face", "Goal", "Colours", "Picture", "Try it yourself", "Help"];

export function actionsIn(scene: Scene): Action[] {
  const { tab, sight, ledger, pick } = scene;
  const { page } = tab;
  const { text, start, moves } = pick(EASY);
  const link = pick([
    linkTo(start),
    linkTo(start),
    linkTo(start, moves),
    `${linkTo(start)}&par=${moves.length}`,
    pick([OTHER_GOAL, BROKEN]),
  ]);
  const anywhere = [
    action(`open ${link}`, 4, () => page.evaluate((link) => location.assign(link), link)),
    action("Back", sight.canGo.back ? 5 : 0, () => travel(tab, "back")),
    action("Forward", sight.canGo.forward ? 4 : 0, () => travel(tab, "forward")),
    action("reload", 2, () => reload(tab)),
    action("change tab", 2, scene.changeTab),
  ];
  if (sight.sheet) return [...anywhere, ...inSheet(scene)];

  const onBoard = isBoard(sight.drawn);
  const retrace = async (name: string) => {
    await press(scene, name);
    ledger.undidOrRedid(sight, await look(tab));
  };
  const discard = (name: string) => {
    ledger.discarded(sight);
    return press(scene, name);
  };
  const metric = { face: "quarter", quarter: "face", single: "multi", multi: "single" }[
    sight.metric
  ];
  return [
    ...anywhere,
    ...(onBoard ? onTheBoard(scene) : [action("paint", 4, () => paint(scene))]),
    action(`paste ${text}`, 3, () => tab.paste(text)),
    action(`type ${text}`, isBoard(start) ? 0 : 2, async () => {
      await tab.hook("paste").clear();
      await tab.hook("paste").pressSequentially(text);
    }),
    action("type a stray letter", 1, () => tab.hook("paste").press("q")),
    action("solve", sight.status === "idle" ? 12 : 2, () => solve(scene)),
    action(`count in ${metric}`, 2, () => chooseMetric(tab, metric)),
    action("discard the oldest entry", 1, () => ledger.discardOldest()),
    action("Undo and Redo", sight.buttons.includes("Undo") ? 1 : 0, async () => {
      for (const name of ["Undo", "Redo"]) await press(scene, name);
    }),
    button(scene, "Undo", 3, retrace),
    button(scene, "Redo", 3, retrace),
    button(scene, "Clear", 1, discard),
    button(scene, "Reset", 1, discard),
    button(scene, "Scramble", 2),
    button(scene, onBoard ? "Cube" : "Tiles", 3),
    button(scene, "Go back to it", 2),
    button(scene, "Guide me", 5),
    button(scene, "Next move", sight.listed ? 4 : 0),
    button(scene, pick(SHEETS.filter((name) => !onBoard || name !== "Goal")), 4),
  ];
}

function inSheet(scene: Scene): Action[] {
  const { tab, sight, pick } = scene;
  const stroke = () => click(tab.hook(`guided-colour-${pick([..."URFDLB"])}`));
  const isGuide = sight.sheet === "Step by step" && sight.listed;
  return [
    button(scene, "Close", 4),
    action("Esc", 3, () => tab.page.keyboard.press("Escape")),
    action("enter colours", sight.sheet === "Face by face" ? 20 : 0, () => enter(scene, 4, stroke)),
    ...(isGuide ? ["Start", "Next", "Use it"] : []).map((name) => button(scene, name, 30)),
  ];
}

function onTheBoard(scene: Scene): Action[] {
  const { tab, sight, ledger, pick } = scene;
  const tile = pick(slidable(sight.drawn));
  let unmoved = cellsOf(sight.drawn).filter((tile) => tile !== "0");
  async function swap() {
    for (const _ of [1, 2]) {
      const tile = pick(unmoved);
      unmoved = unmoved.filter((other) => other !== tile);
      await click(tab.hook(`tile-${tile}`));
    }
  }
  return [
    action(`slide ${tile}`, 3, async () => {
      await press(scene, "Slide");
      await click(tab.hook(`tile-${tile}`));
      const now = await look(tab);
      // On a challenge, the slide is made in the game.
      if (!now.sheet) expect(now.drawn).toBe(afterMoves(sight.drawn, [tile]));
      ledger.edited(sight, now);
    }),
    action("arrange", 4, async () => {
      await press(scene, "Arrange");
      await enter(scene, 2, swap);
    }),
  ];
}

async function paint(scene: Scene): Promise<void> {
  const { tab, pick } = scene;
  const colour = pick([..."URFDLB"]);
  await click(tab.hook(`colour-${colour}`));
  await enter(scene, 3, async ({ drawn }) => {
    const others = [...cellsOf(drawn).keys()].filter((at) => at % 9 !== 4 && drawn[at] !== colour);
    await click(tab.hook(`sticker-${pick(others)}`));
  });
}

async function enter(
  { tab, sight, ledger }: Scene,
  count: number,
  edit: (now: Sight) => Promise<void>,
) {
  let now = sight;
  for (let made = 0; made < count; made++) {
    const before = now;
    await edit(before);
    now = await look(tab);
    ledger.edited(before, now);
  }
  ledger.entered(sight, now);
}

/** An easy puzzle is proved. Any other is stopped at its first answer. */
async function solve({ tab, sight: { start } }: Scene): Promise<void> {
  const isEasy = cellsOf(start).length <= 9 || EASY.some((easy) => easy.start === start);
  await click(tab.hook("solve"));
  if (!isEasy) {
    await tab.page.locator('.result:is([data-length], :not([data-status="working"]))').waitFor();
    // The button goes by itself if the search ends first.
    await tab.hook("stop").evaluateAll(([stop]: HTMLElement[]) => stop?.click());
  }
  await expect(tab.result).not.toHaveAttribute("data-status", "working");
}

async function chooseMetric({ page }: App, metric: string): Promise<void> {
  const choice = page.getByLabel(/^A move (is|slides)$/);
  if (!(await choice.isVisible())) await click(page.getByText("More options"));
  await choice.selectOption(metric);
}

function action(name: string, weight: number, run: Action["run"]): Action {
  return { name, weight, run };
}

function button(
  scene: Scene,
  name: string,
  weight: number,
  run = (name: string) => press(scene, name),
): Action {
  return action(name, scene.sight.buttons.includes(name) ? weight : 0, () => run(name));
}

function press({ tab: { page }, sight }: Scene, name: string): Promise<void> {
  const within = sight.sheet ? page.getByRole("dialog") : page;
  return click(within.getByRole("button", { name, exact: true }));
}

/** As a screen reader does, which is several times quicker than aiming a pointer. */
function click(target: Locator): Promise<void> {
  return target.dispatchEvent("click");
}
