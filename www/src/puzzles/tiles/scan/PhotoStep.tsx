import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../controls/Button";
import { useCamera } from "../../../controls/camera";
import { FileButton } from "../../../controls/FileButton";
import { PHOTO_PX, pixelsOf } from "../../../controls/pixels";
import { useFirstFocus } from "../../../controls/Sheet";
import { phrase, type Said, say, sentences, t } from "../../../messages";
import { takePhoto } from "./scanSoFar";

interface Props {
  /** A file is on its way, so the camera is not asked for. */
  isOpening: boolean;
  alerts: ComponentChildren;
  onFiles(files: File[]): void;
  onTrouble(said: Said): void;
  onPicture(): void;
}

/** Gets a photo from the camera, a file or the clipboard. */
export function PhotoStep({ isOpening, alerts, onFiles, onTrouble, onPicture }: Props) {
  const panel = useFirstFocus();
  const video = useRef<HTMLVideoElement>(null);
  const { stream, trouble } = useCamera(!isOpening, PHOTO_PX);
  // A camera that faces its user is shown as a mirror, or the puzzle would move against the hand.
  const isMirrored = stream?.getVideoTracks()[0]?.getSettings().facingMode !== "environment";

  useLayoutEffect(() => {
    if (video.current) video.current.srcObject = stream ?? null;
  }, [stream]);

  async function shoot() {
    const pixels = video.current && (await pixelsOf(video.current, PHOTO_PX).catch(() => null));
    if (pixels) takePhoto({ pixels });
    else onTrouble(phrase("The camera has no picture yet."));
  }

  async function paste() {
    const items = await navigator.clipboard.read().catch(() => undefined);
    for (const item of items ?? []) {
      const type = item.types.find((one) => one.startsWith("image/"));
      if (type) return onFiles([new File([await item.getType(type)], t("Clipboard"), { type })]);
    }
    onTrouble(
      items
        ? phrase("There is no picture on the clipboard.")
        : phrase(
            "The browser would not show the clipboard. Paste with the keyboard, or choose a file.",
          ),
    );
  }

  return (
    <>
      <div class="sheet-puzzle board-camera">
        {stream ? (
          <video
            ref={video}
            autoplay
            muted
            playsInline
            aria-label={t("What the camera sees")}
            data-mirrored={isMirrored || undefined}
          />
        ) : (
          <p role="status">
            {isOpening
              ? t("Looking at the picture…")
              : sentences(
                  say(trouble ?? phrase("Waiting for the camera…")),
                  t("You can also drop or paste a picture here."),
                )}
          </p>
        )}
      </div>
      <div class="sheet-panel card" ref={panel}>
        <p>{t("Show the whole puzzle from the front, as it is now. A screenshot will do.")}</p>
        {alerts}
        {!trouble && (
          <Button
            label={t("Take the photo")}
            icon="camera"
            look="primary"
            data-testid="take-photo"
            disabled={!stream}
            onClick={shoot}
          />
        )}
        <div class="sheet-row">
          <FileButton
            label={t("Choose a picture")}
            look={trouble ? "primary" : "plain"}
            data-first
            hook="photos"
            accept="image/*"
            multiple
            onFiles={onFiles}
          />
          {navigator.clipboard && <Button label={t("verb::Paste")} onClick={paste} />}
        </div>
        <Button label={t("Put a finished picture on the tiles")} look="quiet" onClick={onPicture} />
        <p class="hint">{t("Pictures never leave this device.")}</p>
      </div>
    </>
  );
}
