// First, so that every component's styles come after them.
import "./ui/tokens.css";
import "./ui/base.css";

import { render } from "preact";
import { ModelContext } from "./controls/context";
import { watchPresses } from "./controls/presses";
import { Engine, freeRetiredTables } from "./engine";
import { loadRules, type Rules } from "./engine/rules";
import { firstSpoken } from "./messages/languages";
import { codeOnShow, showLanguage } from "./messages/load";
import { Model } from "./model";
import { fetchReader } from "./model/reader";
import { Settings } from "./model/settings";
import { PUZZLES } from "./puzzles";
import { keepHeadInLanguage } from "./site/head";
import { isolate, keepOffline } from "./site/offline";
import { App } from "./ui/App";
import { keepPuzzleInAddress } from "./ui/address";
import { Failure } from "./ui/Failure";
import { deviceStore } from "./ui/storage";

/** How long a page that is ready waits for its catalogue. It then opens in English, and follows later. */
const PATIENCE_MILLISECONDS = 5000;

function showOwnLanguage(): Promise<unknown> {
  const chosen = new Settings(deviceStore).get("language");
  return showLanguage(chosen === "auto" ? firstSpoken(navigator.languages) : chosen);
}

const INPUTS = ["pointerdown", "keydown", "input"];

function firstOf(types: string[]): Promise<unknown> {
  return new Promise((resolve) => {
    for (const type of types) addEventListener(type, resolve, { once: true });
  });
}

const ENGINE = { tablesUrl: new URL("tables/", document.baseURI).href };

let isCompact = false;

async function start() {
  const rules = await loadRules();
  const asksForCompact = () => Boolean(rules.extrasIn(location.hash).embed);
  isCompact = asksForCompact();
  // The two views share no state, and the compact one shows one link for life.
  addEventListener("popstate", (event) => {
    if (!isCompact && !asksForCompact()) return;
    event.stopImmediatePropagation();
    location.reload();
  });
  if (!isCompact) return fullPage(rules);
  return (await import("./ui/compact")).compactView(rules, ENGINE);
}

function fullPage(rules: Rules) {
  const engine = new Engine(ENGINE);
  const model = new Model(rules, engine, deviceStore, PUZZLES);
  keepPuzzleInAddress(model);
  // The solver is fetched at the first sign of use, so that the first screen stays light.
  void firstOf(INPUTS).then(() =>
    model.editor.kind.subscribe(() =>
      engine.prepare(model.editor.puzzle.value, model.options.value),
    ),
  );
  // The reader is wanted sooner, by a first paste. Whatever needs it tells of a failure.
  firstOf([...INPUTS, "pointermove", "dragenter"])
    .then(fetchReader)
    .catch(() => {});
  return (
    <ModelContext.Provider value={model}>
      <App />
    </ModelContext.Provider>
  );
}

// Not a top-level await: the compact view's script imports this one, and would wait for it for ever.
async function main() {
  await isolate();
  const inLanguage = showOwnLanguage();
  const page = await start().catch((error: unknown) => <Failure error={error} />);
  await Promise.race([inLanguage, new Promise((go) => setTimeout(go, PATIENCE_MILLISECONDS))]);
  keepHeadInLanguage();
  watchPresses();
  const root = document.getElementById("app") ?? document.body;
  root.replaceChildren();
  render(page, root);
  // Whoever reads a page with a frame in it has not asked for the whole site.
  if (!isCompact) {
    void keepOffline(codeOnShow);
    void freeRetiredTables();
  }
}

void main();
