/** The compact view's start. It is a guest on another site's page, so it keeps to itself. */

import { ModelContext } from "../../controls/context";
import { Engine, type EngineSettings } from "../../engine";
import type { Rules } from "../../engine/rules";
import { Model } from "../../model";
import { Settings } from "../../model/settings";
import { memoryStore } from "../../model/store";
import { PUZZLES } from "../../puzzles";
import { deviceStore } from "../storage";
import { Compact } from "./Compact";

/** How long Solve searches. A reader who scrolls on would otherwise leave a proof running. */
const SEARCH_SECONDS = 10;

/** The visitor's settings that change how a puzzle looks. The rest could change what the link means. */
const LOOKS = ["palette", "ownShades", "letters"] as const;

/** Recalling a proof would fetch the solver before anyone has pressed Solve. */
class QuietEngine extends Engine {
  override recall = async () => undefined;
}

export async function compactView(rules: Rules, settings: EngineSettings) {
  // The visitor's entries, records and settings stay as they are.
  const model = new Model(rules, new QuietEngine(settings), memoryStore(), PUZZLES);
  const own = new Settings(deviceStore);
  for (const name of LOOKS) model.settings.set(name, own.get(name));
  model.settings.set("timeLimit", SEARCH_SECONDS);
  model.editor.openLink(location.hash);
  // There is no room for a list of solutions, so none is searched for.
  model.list.choose(false);
  const play = await PUZZLES[model.editor.kind.value].loadPlay();
  return (
    <ModelContext.Provider value={model}>
      <Compact play={play} fullPage={rules.withExtras(location.hash, { embed: false })} />
    </ModelContext.Provider>
  );
}
