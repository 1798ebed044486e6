import { expect, test } from "./fixtures";

test("the list shows a push of several tiles as one move, where it counts as one", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => localStorage.setItem("fewest.settings", '{"all":true}'));
  const board = "#slide?start=0,2,3/1,5,6/4,7,8";
  const rows = app.hook("solutions").getByRole("option").locator("span");
  await app.open(board);
  await app.solve(4);
  await expect(rows).toHaveText(["1 4 7 8"]);
  await app.open(`?again${board}&metric=multi`);
  await app.solve(2);
  await expect(rows).toHaveText(["1 4, 7 8"]);
});
