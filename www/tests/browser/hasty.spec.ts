import { expect, test } from "./fixtures";

test("Solve takes greedy search and a weight, and claims no proof for them", async ({
  app,
  page,
}) => {
  await app.open("#slide?start=8,6,7/2,5,4/3,0,1");
  await page.getByText("More options").click();
  const method = page.getByLabel("Method", { exact: true });
  const weight = page.getByLabel("Weight", { exact: true });
  await method.selectOption("greedy");
  await expect(weight).toHaveCount(0);
  await app.hook("solve").click();
  await app.expectStatus("unproven");
  await expect(app.result).toContainText("47");

  await method.selectOption("ida");
  await weight.selectOption("2");
  await expect(app.hook("unusual-options")).toContainText("Weight 2");
  await app.hook("solve").click();
  await expect(app.result).toContainText("37");
  await app.expectStatus("unproven");
  await weight.selectOption("1");
  await app.solve(31);
});
