// Nothing that the page says goes untranslated. `npm run messages -- CODE` lists what a catalogue lacks.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CODES } from "../../src/messages/languages";
import { audit, catalogueOf } from "../../translation/audit";
import { extract, inPage, inRust, ROOT } from "../../translation/extract";
import { argumentsIn } from "../../translation/patterns";

const { entries, faults } = extract();
const translated = CODES.filter((code) => code !== "en");

test("the page's source says everything through messages", () => {
  expect(faults).toEqual([]);
});

test("every code of Rust's is found but the command line's, and its English parses", () => {
  const text = readFileSync(join(ROOT, "src/engine/messages.ts"), "utf8");
  const codes = text.match(/(?<=^")(?!cli\.)[\w.]+(?=":)/gm);
  expect(inRust(text).map(({ key }) => key)).toEqual(codes);
  for (const { english } of inRust(text)) expect(() => argumentsIn(english), english).not.toThrow();
});

test("the languages on offer are those with a catalogue", () => {
  const files = readdirSync(join(ROOT, "src/messages/catalogues"));
  expect(files.sort()).toEqual(translated.map((code) => `${code}.json`).sort());
});

test.each(translated)("the catalogue of %s is whole and sound", (code) => {
  const { missing, ...rest } = audit(entries, catalogueOf(code));
  // The first few say enough.
  const lacking = missing.slice(0, 10).map(({ key }) => key);
  expect({ lacking, ...rest }).toEqual({ lacking: [], stale: [], faults: [] });
});

describe("the check of a catalogue", () => {
  const english =
    "{who} has {count, plural, one {# move} other {# moves}} {way, select, up {up} other {down}}";
  const entry = { key: "k", english, file: "a.ts", given: ["spare"] };
  const faultsOf = (k: unknown) => audit([entry], { k }).faults;
  const way = "{way, select, up {auf} other {ab}}";

  test("sees a missing message and a stale key", () => {
    expect(audit([entry], { old: "alt" })).toEqual({
      missing: [entry],
      stale: ["old"],
      faults: [],
    });
  });

  test.each([
    ["", "is not text"],
    [7, "is not text"],
    [`{who} {count ${way}`, "does not parse"],
    [`{who} {count, plural, one {# Zug}} ${way}`, "does not parse (MISSING_OTHER_CLAUSE)"],
    [`{who} {count} {wer} ${way}`, "adds wer"],
    [`{who} {count} {wer__dative} ${way}`, "adds wer"],
    [`{who} ${way}`, "drops count"],
    [`{count} ${way} d'{who}`, "drops who"],
    ["{who} {count} {way, select, auf {auf} other {ab}}", "drops way up"],
  ])("sees that %j %s", (translation, fault) => {
    expect(faultsOf(translation)).toEqual([expect.stringContaining(`k: ${fault}`)]);
  });

  test("allows forms, other plurals, and what Rust gives beyond its English", () => {
    const forms = "{as, select, dative {dem} other {der}} {who__dative}";
    expect(faultsOf(`${forms} {count, number} {spare} ${way}`)).toEqual([]);
  });
});

describe("the check of the source", () => {
  const read = (code: string) =>
    inPage("a.tsx", `import { phrase as keep, t } from "../messages";\n${code}`);

  test("finds messages, with their English", () => {
    const { entries, faults } = read(`
      const A = keep("tab::Play");
      const B = () => <b class="big" title={x === "y" ? t("Hi {who}", { who }) : a.t}>Fewest × 3 R2</b>;`);
    expect(entries.map(({ key, english }) => [key, english])).toEqual([
      ["tab::Play", "Play"],
      ["Hi {who}", "Hi {who}"],
    ]);
    expect(faults).toEqual([]);
  });

  test.each([
    ["() => t(name)", "not a literal"],
    ['() => t(a ? "One" : "Two")', "not a literal"],
    [`keep(\`Hi \${who}\`)`, "not a literal"],
    ["names.map(t)", "not a literal"],
    ['const NAME = t("Play")', "said once"],
    ['keep("Hi {who")', "does not parse"],
    ['keep("Hi {who}", { whom })', "no who given"],
    ["<p>Hello</p>", "not a message"],
    ['<p>{a ? b : "Hello"}</p>', "not a message"],
    [`<p>{a && \`\${count} moves\`}</p>`, "not a message"],
    ['<p>{sentences(a, "Hello.")}</p>', "not a message"],
    ['announce("Done")', "not a message"],
    ['<A label={name ?? "Hello"} />', "not a message"],
    ...["label", "title", "aria-label", "placeholder", "alt", "text"].map((prop) => [
      `<A ${prop}="Hello" />`,
      "not a message",
    ]),
  ])("sees in %s: %s", (code, fault) => {
    expect(read(code).faults).toEqual([expect.stringContaining(`a.tsx:2: ${fault}`)]);
  });
});
