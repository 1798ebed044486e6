// Finding a cube in a camera's frames, in the browser.
import { count, table } from "./report";
import type { Rig } from "./rig";

export async function cameraFrames(rig: Rig): Promise<void> {
  const row = table("Drawn frames of 640×480", "Face found in", "Frames a second, on one worker");
  for (const layers of [3, 2])
    for (const isTiled of [false, true]) {
      const { seconds, frames, found } = await rig.run("scanFrames", layers, isTiled);
      const name = `${layers}×${layers}×${layers}, before a ${isTiled ? "tiled" : "plain"} wall`;
      row(name, `${found} of ${frames}`, count(frames / seconds));
    }
}
