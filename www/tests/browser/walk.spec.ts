/**
 * A random walk over the page's actions, in two tabs. After each, no entry and no best answer may be
 * lost, and no answer may be another puzzle's.
 *
 *     FEWEST_SEEDS=10-40 npx playwright test walk
 */

import { expect, test } from "./fixtures";
import { picker } from "./oracle";
import { anotherTab } from "./visits";
import { actionsIn } from "./walk/actions";
import { Ledger } from "./walk/ledger";

const STEPS = 60;
const [FIRST, LAST = FIRST] = (process.env.FEWEST_SEEDS ?? "1-3").split("-").map(Number);

test.use({ contextOptions: { reducedMotion: "reduce" }, actionTimeout: 30_000 });

for (let seed = FIRST; seed <= LAST; seed++)
  test(`the walk of seed ${seed} loses nothing`, async ({ app, context }) => {
    const pick = picker(seed);
    const errors: Error[] = [];
    context.on("weberror", (thrown) => errors.push(thrown.error()));
    await context.addInitScript(prepare, seed);
    await app.open();
    const ledger = await Ledger.beside(app);
    const tabs = [app];
    async function changeTab() {
      tabs[1] ??= await anotherTab(app);
      tabs.reverse();
    }

    const done: string[] = [];
    try {
      let sight = await ledger.audit(app);
      while (done.length < STEPS) {
        const actions = actionsIn({ tab: tabs[0], sight, ledger, pick, changeTab });
        const action = pick(actions.flatMap((one) => Array(one.weight).fill(one)));
        done.push(`${done.length + 1}. at ${sight.drawn}: ${action.name}`);
        await action.run();
        sight = await ledger.audit(tabs[0]);
        expect(errors).toEqual([]);
      }
      await ledger.collect();
    } catch (error) {
      console.log([`FEWEST_SEEDS=${seed}`, ...done].join("\n"));
      throw error;
    }
  });

/** Makes Scramble follow the seed, and leaves a core for the tabs. */
function prepare(seed: number) {
  let draws = 0;
  crypto.getRandomValues = (bytes: Uint8Array) => {
    bytes.set([seed, seed >> 8, draws++]);
    return bytes;
  };
  if (location.host) localStorage["fewest.settings"] ??= '{"threads":1}';
}
