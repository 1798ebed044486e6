import { encode } from "uqr";
import { t } from "../messages";

/** The light margin that scanners need, in modules. */
const QUIET_ZONE = 4;
/** A code that holds more is too fine to scan from a phone's screen. */
const MOST_CHARACTERS = 1200;

/** Black on white in either theme, since some scanners read nothing else. */
export function QrCode({ text }: { text: string }) {
  if (text.length > MOST_CHARACTERS)
    return (
      <p class="hint is-error" role="alert">
        {t("This link is too long for a QR code. Copy it instead.")}
      </p>
    );
  const { size, data } = encode(text, { border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr-code"
      role="img"
      aria-label={t("QR code of the link")}
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#ffffff" />
      <path d={squares.join("")} fill="#000000" />
    </svg>
  );
}
