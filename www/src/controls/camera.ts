/** The camera, whose pictures never leave the page. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { phrase, type Said } from "../messages";

/** Neither is set while the browser is asking. */
export interface Camera {
  stream?: MediaStream;
  trouble?: Said;
}

const MISSING = phrase("No camera was found.");
const TROUBLES: Record<string, Said> = {
  NotAllowedError: phrase(
    "The camera was refused. You can allow it in the browser’s settings for this site.",
  ),
  NotFoundError: MISSING,
  NotReadableError: phrase("The camera could not be started. Another program may be using it."),
};

/** Runs the camera for as long as it is `wanted`, with frames of about `width` pixels if one is given. */
export function useCamera(wanted: boolean, width?: number): Camera {
  const camera = useSignal<Camera>({});
  useEffect(() => {
    if (!wanted) return;
    let current = true;
    const opening = openCamera(width);
    void opening.then((opened) => {
      if (!current) return;
      camera.value = opened;
      opened.stream?.getVideoTracks()[0]?.addEventListener("ended", () => {
        camera.value = { trouble: phrase("The camera has stopped.") };
      });
    });
    return () => {
      current = false;
      camera.value = {};
      void opening.then(({ stream }) => {
        for (const track of stream?.getTracks() ?? []) track.stop();
      });
    };
  }, [wanted]);
  return camera.value;
}

async function openCamera(width?: number): Promise<Camera> {
  if (!isSecureContext)
    return { trouble: phrase("Browsers give the camera only to pages served over https.") };
  if (!navigator.mediaDevices) return { trouble: MISSING };
  try {
    return {
      stream: await navigator.mediaDevices.getUserMedia({
        video: { facingMode: "environment", width },
      }),
    };
  } catch (error) {
    return {
      trouble: TROUBLES[(error as Error).name] ?? phrase("The camera could not be started."),
    };
  }
}
