import * as fewest from "fewest";
import { BOARD_58, CUBE_10 } from "./puzzles.js";

const { read, solve } = fewest;
// For tests that go on to call it themselves.
globalThis.fewest = fewest;

async function solveBoth() {
  const answers = [await solve(CUBE_10), await solve(await read(BOARD_58))];
  return answers.flatMap(({ status, length, message, remarks }) => [
    status,
    length,
    message,
    remarks,
  ]);
}

solveBoth()
  .catch((error) => [error])
  .then((words) => {
    document.querySelector("output").textContent = words.filter(Boolean).join(" ");
  });
