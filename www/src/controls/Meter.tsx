import "./Meter.css";

/** A progress bar. With no `fraction` it only shows that work goes on. */
export function Meter({ label, fraction }: { label: string; fraction?: number }) {
  // An element that has had a value cannot lose it again.
  return (
    <progress class="meter" aria-label={label} value={fraction} key={fraction === undefined} />
  );
}
