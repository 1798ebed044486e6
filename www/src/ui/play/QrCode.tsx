import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** The light margin that scanners need, in modules. */
const QUIET_ZONE = 4;
/** A code that holds more is too fine to scan from a phone's screen. */
const MOST_CHARACTERS = 1200;

/** Black on white in either theme, since some scanners read nothing else. */
export function QrCode({ text }: { text: string }) {
  const encoder = useSignal<typeof import("uqr") | "failed" | undefined>(undefined);
  useEffect(() => {
    void import("uqr")
      .catch(() => "failed" as const)
      .then((loaded) => {
        encoder.value = loaded;
      });
  }, []);

  if (!encoder.value) return null;
  if (encoder.value === "failed" || text.length > MOST_CHARACTERS)
    return (
      <p class="hint is-error" role="alert">
        {encoder.value === "failed"
          ? "The QR code could not be fetched. Check the connection, and reload."
          : "This link is too long for a QR code. Copy it instead."}
      </p>
    );
  const { size, data } = encoder.value.encode(text, { border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr-code"
      role="img"
      aria-label="QR code of the link"
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#ffffff" />
      <path d={squares.join("")} fill="#000000" />
    </svg>
  );
}
