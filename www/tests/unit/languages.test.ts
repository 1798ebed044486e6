import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { RulesError } from "../../src/engine/rules";
import { language, say } from "../../src/messages";
import { causeOf } from "../../src/messages/causes";
import { ENGINE_PHRASES } from "../../src/messages/engine";
import { firstSpoken } from "../../src/messages/languages";
import { codeOnShow, showLanguage } from "../../src/messages/load";
import { duration, exactly, listOf, roughly, seriesOf, size } from "../../src/model/words";
import { rules } from "./model";

function speak(tag: string, catalogue = {}) {
  language.value = { tag, catalogue };
}

afterEach(() => {
  speak("en");
  vi.unstubAllGlobals();
});

test.each([
  [["fr", "pt-BR", "de"], "pt"],
  [["en-GB", "de"], "en"],
  [["zh-Hant-TW"], "zh"],
  [["DE-at"], "de"],
  [["fr", "constructor"], "en"],
  [[], "en"],
])("a browser that asks for %j gets %s", (tags, code) => {
  expect(firstSpoken(tags)).toBe(code);
});

test("numbers, units and lists follow the language", () => {
  speak("de");
  expect([exactly(2294), duration(2.5), duration(172_800), listOf(["1", "2", "3"])]).toEqual([
    "2.294",
    "2,5 s",
    "2 Tage",
    "1, 2 und 3",
  ]);
  expect(size(1.1e9)).toMatch(/^1,1\sGB$/);
  speak("zh-Hans");
  expect([roughly(4.2e9), duration(40), seriesOf([1, 2, 3])]).toEqual(["42亿", "40秒", "1、2、3"]);
});

test("the language last asked for wins, and one that does not come changes nothing", async () => {
  const answers: ((response: Response) => void)[] = [];
  vi.stubGlobal("fetch", () => new Promise((resolve) => answers.push(resolve)));
  const [slow, quick] = [showLanguage("de"), showLanguage("es")];
  answers[1]?.(Response.json({}));
  answers[0]?.(Response.json({}));
  expect([await slow, await quick]).toEqual(["overtaken", "shown"]);
  for (const bad of [new Response("<!doctype html>"), Response.json({}, { status: 404 })]) {
    const showing = showLanguage("zh");
    answers.at(-1)?.(bad);
    expect([await showing, codeOnShow.value]).toEqual(["failed", "es"]);
  }
});

test("each of the engine's phrases is in its source, word for word", () => {
  const folder = join(import.meta.dirname, "../../src/engine");
  const code = readdirSync(folder)
    .filter((name) => name.endsWith(".ts"))
    .map((name) => readFileSync(join(folder, name), "utf8").replace(/\$\{.*?\}/g, "{}"))
    .join();
  const isThere = (text: string) =>
    [`"${text}"`, `\`${text}\``, `/** ${text} */`].some((whole) => code.includes(whole));
  const sources = ENGINE_PHRASES.map(({ source }) => source.replace(/\{\w+\}/g, "{}"));
  expect(sources.filter((source) => !isThere(source))).toEqual([]);
});

test("the engine's errors are translated, also inside each other and inside Rust's messages", () => {
  const unloaded = (cause: string) =>
    `The solver could not be loaded (${cause}). Check your connection and try again, or reload.`;
  const thrown = causeOf(new Error(unloaded("the server answered 404 for /a.wasm")));
  expect(say(thrown)).toBe(unloaded("the server answered 404 for /a.wasm"));
  speak("de", {
    [unloaded("{cause}")]: "Nicht geladen ({cause}).",
    "the server answered {status} for {path}": "{status} für {path}",
    "the download stalled": "er stockte",
    "solve.failed_download": "Kein Download: {cause}.",
  });
  expect(say(thrown)).toBe("Nicht geladen (404 für /a.wasm).");
  const remark = (cause: string) =>
    say({ code: "solve.failed_download", args: { cause }, english: "" });
  expect(remark("the download stalled")).toBe("Kein Download: er stockte.");
  expect(remark("Failed to {fetch}")).toBe("Kein Download: Failed to {fetch}.");
});

test("a refusal of the rules goes by its code", () => {
  const { fault } = rules.read("R U Q2");
  speak("de", { "fault.at": "Zeile {line}" });
  expect(fault && say(causeOf(new RulesError(fault)))).toBe("Zeile 1");
});

test("a stored message whose arguments have changed is said in its English", () => {
  speak("de", { "solve.memory_cap": "{megabytes} MB" });
  expect(say({ code: "solve.memory_cap", args: {}, english: "Full." } as never)).toBe("Full.");
});
