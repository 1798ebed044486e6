import { useEffect } from "preact/hooks";

/** Keeps the screen on while the view is shown: both hands are on the puzzle. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = () => void lock?.then((held) => held?.release());
    // Browsers drop the lock when the page is hidden. They may lack it, or refuse it to save power.
    const request = () => {
      release();
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      release();
    };
  }, []);
}
