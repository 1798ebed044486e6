import { readdirSync } from "node:fs";
import { join } from "node:path";
import { App, EASY_CUBE, expect, test } from "../browser/fixtures";
import { serveSite } from "../browser/server";
import { BOARD_58 } from "./app/puzzles.js";
import { outsideFolder, packageFile, run } from "./outside";

const folder = outsideFolder();

test("the site's archive solves both puzzles under a sub-path of a plain server", async ({
  page,
}) => {
  await run(folder.path, "tar", "-xzf", packageFile(".tar.gz"));
  const site = await serveSite({ root: join(folder.path, ...readdirSync(folder.path)) });
  const failures: string[] = [];
  page.on("pageerror", ({ message }) => failures.push(message));
  page
    .context()
    .on("response", (response) => response.status() >= 400 && failures.push(response.url()));
  try {
    const app = new App(page, site.url);
    await app.open(`#cube?state=${EASY_CUBE}`);
    await app.solve(4);
    await app.hook("paste").fill(BOARD_58);
    await app.solve(58);
    expect(site.requests).toContainEqual(expect.stringMatching(/^tables\/tiles-4x4/));
    expect(failures).toEqual([]);
  } finally {
    site.close();
  }
});
