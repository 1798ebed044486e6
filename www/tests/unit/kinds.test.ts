// Only a registry tells the puzzles apart, so a new one cannot fall into another's else-branch.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { KINDS } from "../../src/puzzles";

const ROOT = join(import.meta.dirname, "../..");
/** The two registries, and the types that list every kind. */
const EXEMPT = [
  "src/puzzles/index.ts",
  "library/puzzles.ts",
  "library/types.ts",
  "src/engine/messages.ts",
];
/** How a kind shows in a link. */
const PAGES = { cube: "#cube", pocket: "#pocket", tiles: "#slide" };

/** Each place where a file names a kind, but for a puzzle's folder naming its own. */
function matchesIn(path: string, text: string): string[] {
  const isIn = (kind: string) => path.startsWith(`src/puzzles/${kind}/`);
  // The 2×2×2 is drawn and entered by the cube's components.
  const others = KINDS.filter((kind) => !isIn(kind) && !(kind === "cube" && isIn("pocket")));
  const isShared = others.length === KINDS.length;
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);

  function namesKind(node: ts.Node, kind: string): boolean {
    const { parent } = node;
    if (ts.isIdentifier(node)) {
      const isKey = ts.isObjectLiteralElement(parent) || ts.isPropertyAccessExpression(parent);
      return isKey && parent.name === node && node.text === kind;
    }
    if (!ts.isStringLiteralLike(node)) return false;
    // A notation of that name is among the stored settings.
    if (parent.parent.getText().startsWith("tilesNotation:")) return false;
    const isImport = node.text.startsWith(".") && node.text.split("/").includes(kind);
    return isImport || node.text === kind || node.text.startsWith(PAGES[kind]);
  }

  /** A move's type and a draft's fields give the kind away too. */
  const hintsAtKind = (node: ts.Node) =>
    ts.isBinaryExpression(node) &&
    /^typeof [\w.?]*(move|start|goal)\b|^"(rows|cols)" in /i.test(node.getText());

  const found: string[] = [];
  const visit = (node: ts.Node) => {
    if (others.some((kind) => namesKind(node, kind)) || (isShared && hintsAtKind(node)))
      found.push(`${path}: ${node.parent.getText().slice(0, 80)}`);
    ts.forEachChild(node, visit);
  };
  ts.forEachChild(file, visit);
  return found;
}

test("the kind of puzzle is matched only in the registries", () => {
  const paths = ["src", "library"]
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name}`),
    )
    .filter((path) => /\.tsx?$/.test(path) && !path.includes("/generated/"));
  expect(paths).toEqual(expect.arrayContaining(EXEMPT));
  const checked = paths.filter((path) => !EXEMPT.includes(path));
  expect(
    checked.flatMap((path) => matchesIn(path, readFileSync(join(ROOT, path), "utf8"))),
  ).toEqual([]);
}, 60_000);

test.each([
  ["src/ui/A.tsx", 'const noun = draft.kind === "cube" ? a : b;'],
  ["src/model/a.ts", "const PACE = { tiles: 240 };"],
  ["src/ui/A.tsx", "const { Stage } = PUZZLES.cube;"],
  ["src/ui/A.tsx", 'import { Net } from "../puzzles/cube/Net";'],
  ["src/model/a.ts", 'const isCube = link.startsWith("#cube");'],
  ["src/model/a.ts", 'const isTurn = typeof move === "string";'],
  ["library/a.ts", 'const isBoard = "rows" in puzzle;'],
  ["src/puzzles/cube/a.ts", 'const isBoard = draft.kind === "tiles";'],
])("a match in %s is seen: %s", (path, text) => {
  expect(matchesIn(path, text)).toHaveLength(1);
});
