import type { Page } from "@playwright/test";
import { waitForEver } from "./host";
import { CUBE_16, CUBE_TABLE, expect, SUPERFLIP, test } from "./trial";

test.use({ isolated: true });

/** Lets the watchdog see a long silence, a second at a time, until it ends a worker or has had its chance. */
async function passSilence(page: Page) {
  const isLost = () => page.evaluate(() => workers[0].isEnded);
  for (let second = 0; second < 25 && !(await isLost()); second++) await page.clock.runFor(1000);
}

test("the shards of a worker that dies in mid-proof are searched again", async ({
  app,
  page,
  trial,
}) => {
  await page.clock.install();
  await trial.open(CUBE_16);
  await page.evaluate(() => {
    window.intercept = ({ argument }, worker) => {
      if (window.lost || !argument?.work?.Prove?.is_split) return;
      window.lost = argument.work.Prove;
      worker.kill();
    };
  });
  await app.hook("solve").click();
  const lost = await (await page.waitForFunction(() => window.lost)).jsonValue();
  await passSilence(page);
  await trial.expectProof();
  // A length that holds no solution must be searched whole.
  expect(lost.length).toBeLessThan(CUBE_16.length);
  const searchedByNewWorkers = await page.evaluate(
    (length) =>
      calls
        .filter(({ worker, argument }) => worker >= 2 && argument?.work?.Prove?.length === length)
        .flatMap(({ argument }) => argument.work.Prove.numbers),
    lost.length,
  );
  expect(searchedByNewWorkers).toEqual(expect.arrayContaining(lost.numbers));
});

test("a worker that dies in a download is replaced, but not one that only waits", async ({
  host,
  page,
  trial,
}) => {
  const rule = host.spoil(CUBE_TABLE, () => {}, 1);
  host.inWorkers(waitForEver);
  await page.clock.install();
  await trial.open();
  await page.evaluate(() => {
    Worker.prototype.answers = 0;
    window.intercept = ({ name }, worker) => {
      if (name === "ping")
        worker.addEventListener("message", () => worker.answers++, { once: true });
    };
  });
  await trial.pressTier("starter");
  await expect.poll(() => rule.hits).toBe(1);
  for (let pings = 1; pings < 7; pings++) {
    await page.clock.runFor(4000);
    await page.waitForFunction((pings) => workers[1].answers >= pings, pings);
  }
  expect(await page.evaluate(() => workers.some(({ isEnded }) => isEnded))).toBe(false);

  await page.evaluate(() => workers[1].kill());
  await passSilence(page);
  await expect(page.getByRole("alert")).toContainText("a worker stopped answering");
  await trial.prove();
});

test("workers that keep dying end the search with its best answer", async ({
  app,
  page,
  trial,
}) => {
  await trial.open();
  await page.evaluate(() => {
    window.intercept = ({ argument }) => {
      if (!argument?.work?.Prove) return;
      // A real trap: the worker is given a new job, whose puzzle is not one.
      argument.job.serial += 1e6;
      argument.draft = { ...argument.draft, start: "U".repeat(54) };
    };
  });
  await app.hook("solve").click();
  await expect(app.result).toContainText(/could not go on: a worker crashed .* Try again\./);
  await app.expectStatus("unproven");
  await page.evaluate(() => delete window.intercept);
  await trial.prove();
});

test("a search that contradicts itself shows no lower bound, and Solve starts afresh", async ({
  app,
  host,
  page,
  trial,
}) => {
  host.inWorkers(() => {
    const post = self.postMessage;
    let isFaulty = false;
    self.addEventListener("message", ({ data }) => {
      isFaulty = data.isFaulty;
    });
    self.postMessage = (reply) => {
      if (isFaulty && reply.value?.finished) reply.value.lower_bound = 99;
      post(reply);
    };
  });
  await trial.open(SUPERFLIP);
  await page.evaluate(() => {
    window.intercept = (call) => {
      call.isFaulty = claims.at(-1)?.lowerBound > 8;
    };
  });
  await app.hook("solve").click();
  await expect(app.result).toContainText("The search contradicted itself");
  await expect(app.result).not.toContainText("Nothing shorter");
  await app.expectStatus("unproven");
  await page.evaluate(() => delete window.intercept);
  await app.hook("solve").click();
  await expect(app.result).toContainText("Nothing shorter");
  await trial.expectNoHarm();
});
