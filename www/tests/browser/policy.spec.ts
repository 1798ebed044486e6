// The content policy. That the page itself keeps to it is checked in every test, by `app`.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { HEADERS } from "../../src/site/headers";
import { expect, test } from "./fixtures";
import { DIST, serveSite } from "./server";

test("with no headers, the page still refuses inline code and other origins", async ({
  page,
  site,
}) => {
  const other = await serveSite();
  await page.goto(site.url);
  await page.evaluate((url) => {
    const refused: string[] = [];
    Object.assign(window, { refused });
    addEventListener("securitypolicyviolation", (event) => refused.push(event.violatedDirective));
    for (const tag of ["script", "style"])
      document.head.append(Object.assign(document.createElement(tag), { textContent: "a" }));
    new Image().src = `${url}icon.svg`;
    fetch(url).catch(() => {});
  }, other.url);
  await expect
    .poll(() => page.evaluate(() => window.refused.toSorted()))
    .toEqual(["connect-src", "img-src", "script-src-elem", "style-src-elem"]);
  other.close();
  expect(other.requests).toEqual([]);
});

test("the header files hold the headers that the tests are served with", async () => {
  const patterns = { _headers: /^ +([\w-]+): (.+)$/gm, ".htaccess": /Header set (\S+) "(.+)"/g };
  for (const [file, pattern] of Object.entries(patterns)) {
    const lines = (await readFile(join(DIST, file), "utf8")).matchAll(pattern);
    expect(Object.fromEntries([...lines].map((line) => line.slice(1)))).toEqual(HEADERS);
  }
});
