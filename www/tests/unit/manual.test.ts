import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../../..");
const DOCS = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
const PAGES = ["README.md", "CHANGELOG.md", ...DOCS.map((name) => `docs/${name}`)];

const proseOf = (page: string) => readFileSync(join(ROOT, page), "utf8").replace(/```.*?```/gs, "");

/** As GitHub makes them from the headings. */
function anchorsOf(page: string): string[] {
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

/** Those that stay in the repository, with paths from its root. */
function linksOf(page: string) {
  const prose = proseOf(page).replace(/`[^`\n]*`/g, "");
  const targets = [...prose.matchAll(/\]\(([^)]+)\)|src="([^"]+)"/g)].map((it) => it[1] ?? it[2]);
  return targets
    .filter((target) => !target.includes("://"))
    .map((target) => {
      const [path, anchor] = target.split("#");
      return { target, file: path ? join(dirname(page), path) : page, anchor };
    });
}

test.each(PAGES)("every link in %s leads somewhere", (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) =>
      !existsSync(join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken.map(({ target }) => target)).toEqual([]);
});

test("the README leads to every page", () => {
  const linked = linksOf("README.md").map(({ file }) => file);
  expect(PAGES.filter((page) => !linked.includes(page))).toEqual(["README.md"]);
});
