/** Line icons on a 24 × 24 grid. They are decoration: the control around one carries the name. */

const PATHS = {
  alert: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7.5v5.5M12 16.4v.1",
  back: "m14.5 6-6 6 6 6",
  bars: "M4 4v16M8 7.5h6M8 12h12M8 16.5h9",
  camera:
    "M4 9a2 2 0 0 1 2-2h2l1.5-2h5L16 7h2a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2zM12 9.7a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "m6 6 12 12M18 6 6 18",
  copy: "M11 9h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2M5 15a2 2 0 0 1-1-2V6a2 2 0 0 1 2-2h7a2 2 0 0 1 2 1",
  down: "m6 9.5 6 6 6-6",
  drop: "M12 3.5c4 4.5 6 7.5 6 10.5a6 6 0 0 1-12 0c0-3 2-6 6-10.5",
  erase: "M20 20H9l-4.5-4.5a2 2 0 0 1 0-3l8-8a2 2 0 0 1 3 0l4 4a2 2 0 0 1 0 3L11 20M8 9l7 7",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  face: "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M9.3 4v16M14.7 4v16M4 9.3h16M4 14.7h16",
  file: "M13 3H8a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h8a2 2 0 0 0 2-2V8zM13 3v5h5",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  forward: "m9.5 6 6 6-6 6",
  guide: "M5 19h4v-4h4v-4h4V7h3M17 4l3 3-3 3",
  hand: "M8 13V6.5a1.5 1.5 0 0 1 3 0V11M11 11V4.5a1.5 1.5 0 0 1 3 0V11M14 11V6.5a1.5 1.5 0 0 1 3 0V12M17 12V9.5a1.5 1.5 0 0 1 3 0V15a6 6 0 0 1-6 6h-1c-2 0-3.5-1-4.5-2.5L5 13.5c-.8-1.5 1.2-2.7 3-.5",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 16.7v.1",
  open: "M14 4h6v6M20 4l-9 9M18 14v4a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2h4",
  pause: "M8 6h1.5v12H8zM14.5 6H16v12h-1.5z",
  picture:
    "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M4 16l5-5 9 9M15.5 8.5v.1",
  play: "M8.5 6v12l10-6z",
  redo: "m15 5 5 5-5 5M20 10H9.5a4.5 4.5 0 0 0 0 9H12",
  reset: "M4 5v5h5M4.5 10A8 8 0 1 1 5 15.8",
  share: "M12 15V4M8 7.5l4-4 4 4M5 12v6a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-6",
  shuffle: "M3 7h2c7 0 5 10 12 10h4M3 17h2c7 0 5-10 12-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  stop: "M7.5 7.5h9v9h-9z",
  tables: "m12 4 8 4-8 4-8-4zM4 12l8 4 8-4M4 16l8 4 8-4",
  undo: "m9 5-5 5 5 5M4 10h10.5a4.5 4.5 0 0 1 0 9H12",
};

export type IconName = keyof typeof PATHS;

const SOLID: IconName[] = ["pause", "play", "stop"];

export function Icon({ name }: { name: IconName }) {
  return (
    <svg
      class="icon"
      width="20"
      height="20"
      viewBox="0 0 24 24"
      fill={SOLID.includes(name) ? "currentColor" : "none"}
      stroke="currentColor"
      stroke-width="1.9"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
