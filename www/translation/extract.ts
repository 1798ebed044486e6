/** Finds every message in the page's source and in Rust's, and any English that bypasses them. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { argumentsIn } from "./patterns.ts";

export interface Entry {
  /** In a catalogue. */
  key: string;
  english: string;
  file: string;
  /** Arguments that Rust gives, whether or not its English uses them. */
  given?: string[];
}

export interface Found {
  entries: Entry[];
  /** Each with its file and line. */
  faults: string[];
}

export const ROOT = join(import.meta.dirname, "..");
const RUST = "src/engine/messages.ts";
const SPOKEN_PROPS =
  /^(label|title|placeholder|alt|text|aria-(label|valuetext|description|roledescription))$/;

export function extract(): Found {
  const read = (file: string) => readFileSync(join(ROOT, file), "utf8");
  const found = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
    .map((name) => `src/${name.replaceAll("\\", "/")}`)
    .filter((file) => /\.tsx?$/.test(file) && !file.startsWith("src/engine/"))
    .sort()
    .map((file) => inPage(file, read(file)));
  const all = [...found.flatMap(({ entries }) => entries), ...inRust(read(RUST))];
  return {
    entries: all.filter(({ key }, index) => all.findIndex((one) => one.key === key) === index),
    faults: found.flatMap(({ faults }) => faults),
  };
}

/** The generated types give each code with its English above it. The page never meets `cli.` codes. */
export function inRust(text: string): Entry[] {
  return [...text.matchAll(/^\/\*\* (.*) \*\/\n"([\w.]+)": \{(.*)\},$/gm)]
    .map(([, english = "", key = "", types = ""]) => {
      return { key, english, file: RUST, given: types.match(/(?<= )\w+(?=:)/g) ?? [] };
    })
    .filter(({ key }) => !key.startsWith("cli."));
}

export function inPage(file: string, text: string): Found {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const imported = importedMakers(source);
  const found: Found = { entries: [], faults: [] };

  function fault(node: ts.Node, what: string) {
    const { line } = source.getLineAndCharacterOfPosition(node.getStart());
    found.faults.push(`${file}:${line + 1}: ${what}: ${node.getText().trim().slice(0, 70)}`);
  }

  function readUse(name: ts.Identifier) {
    const call = name.parent;
    if (ts.isImportSpecifier(call) || ts.isExportSpecifier(call)) return;
    const isCalled = ts.isCallExpression(call) && call.expression === name;
    // A property or a parameter of the same name is no use of it.
    if (!isCalled && "name" in call && call.name === name) return;
    const [literal, args] = isCalled ? call.arguments : [];
    if (!literal || !ts.isStringLiteralLike(literal)) return fault(call, "not a literal");
    const english = literal.text.replace(/^[\w ]+::/, "");
    found.entries.push({ key: literal.text, english, file });
    if (imported.get(name.text) === "t" && !ts.findAncestor(call, ts.isFunctionLike))
      fault(call, "said once, so use phrase");
    try {
      // The engine's phrases get their arguments from the text that they match.
      const given = file === "src/messages/engine.ts" ? undefined : namesIn(args);
      for (const wanted of argumentsIn(english).keys())
        if (given && wanted !== "as" && !given.includes(wanted)) fault(call, `no ${wanted} given`);
    } catch {
      fault(call, "does not parse");
    }
  }

  function visit(node: ts.Node) {
    if (ts.isIdentifier(node) && imported.has(node.text)) readUse(node);
    if (shownBy(node).some(hasWords)) fault(node, "not a message");
    ts.forEachChild(node, visit);
  }
  visit(source);
  return found;
}

/** `t` and `phrase`, by the names that the file gives them. */
function importedMakers({ statements }: ts.SourceFile): Map<string, string> {
  const specifiers = statements.filter(ts.isImportDeclaration).flatMap(({ importClause }) => {
    const bindings = importClause?.namedBindings;
    return bindings && ts.isNamedImports(bindings) ? bindings.elements : [];
  });
  const names = specifiers.map(
    (one) => [one.name.text, (one.propertyName ?? one.name).text] as const,
  );
  return new Map(names.filter(([, maker]) => maker === "t" || maker === "phrase"));
}

/** Undefined if the source does not tell. */
function namesIn(args: ts.Expression | undefined): (string | undefined)[] | undefined {
  if (!args) return [];
  if (!ts.isObjectLiteralExpression(args) || args.properties.some(ts.isSpreadAssignment))
    return undefined;
  return args.properties.map(({ name }) => name?.getText());
}

/** The literal text that a node puts before the user. */
function shownBy(node: ts.Node): string[] {
  if (ts.isJsxText(node)) return [node.text.replace(/&\w+;/g, "")];
  if (ts.isJsxAttribute(node))
    return SPOKEN_PROPS.test(node.name.getText()) ? literalsOf(node.initializer) : [];
  if (ts.isJsxExpression(node) && !ts.isJsxAttribute(node.parent)) return literalsOf(node);
  if (ts.isCallExpression(node) && node.expression.getText() === "announce")
    return node.arguments.flatMap(literalsOf);
  return [];
}

/** The literals that can be an expression's value, or part of it. */
function literalsOf(node: ts.Node | undefined): string[] {
  if (!node) return [];
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isJsxExpression(node) || ts.isParenthesizedExpression(node))
    return literalsOf(node.expression);
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(literalsOf);
  if (ts.isTemplateExpression(node)) {
    const spans = node.templateSpans;
    const inner = spans.flatMap(({ expression }) => literalsOf(expression));
    return [node.head.text, ...spans.map(({ literal }) => literal.text), ...inner];
  }
  if (ts.isCallExpression(node) && node.expression.getText() === "sentences")
    return node.arguments.flatMap(literalsOf);
  if (!ts.isBinaryExpression(node)) return [];
  const operator = node.operatorToken.getText();
  if (operator === "&&") return literalsOf(node.right);
  return ["||", "??", "+"].includes(operator) ? [node.left, node.right].flatMap(literalsOf) : [];
}

/** The product's name, and moves such as R2, are the same in every language. */
function hasWords(text: string): boolean {
  return /\p{L}/u.test(text.replace(/Fewest|\b[A-Z][2']/g, ""));
}
