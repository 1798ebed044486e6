// Bundles the app with nothing set but its entry and its mode, as `webpack ./main.js --mode MODE` does.
import { copyFileSync } from "node:fs";
import webpack from "webpack";

webpack({ entry: "./main.js", mode: process.argv[2] }, (error, stats) => {
  if (error) throw error;
  copyFileSync("index.html", "dist/index.html");
  // The only hints are that tables are large.
  const { errors, warnings } = stats.toJson("errors-warnings");
  for (const { message } of [...errors, ...warnings])
    if (!/size limit|performance recommendations/.test(message)) console.log(message);
});
