import type { JSX } from "preact";

const PATHS = {
  cards:
    "M10.5 3.5l9 2a1 1 0 01.8 1.2l-2.8 13a1 1 0 01-1.2.8l-9-2a1 1 0 01-.8-1.2l2.8-13a1 1 0 011.2-.8zM6 6.5l-2.7.7a1 1 0 00-.7 1.2L4.3 15",
  check: "M4 12.5l5.5 5.5L20 6.5",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L21 21",
  sheet: "M5 3h10l4 4v14H5zM9 11.5h6M9 16h6",
  screen: "M3 4h18v12H3zM12 16v2M8 21l4-3 4 3",
  grid: "M3.5 4.5h17v15h-17zM3.5 9.5h17M9 4.5v15M12 14.5l2 2 3.5-4",
  print: "M7 8V3h10v5M7 17H3.5V8h17v9H17M7 13.5h10V21H7z",
  download: "M12 3v12M8 11l4 4 4-4M5 15v5h14v-5",
  upload: "M12 15V3M8 7l4-4 4 4M5 15v5h14v-5",
  lock: "M5.5 10.5h13V20h-13zM8.5 10.5V7.5a3.5 3.5 0 017 0v3",
  play: "M7 4.5L19 12 7 19.5z",
  back: "M14.5 5l-7 7 7 7",
  pause: "M8 5v14M16 5v14",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  eye: "M2.5 12Q6 5.5 12 5.5T21.5 12Q18 18.5 12 18.5T2.5 12zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  chart: "M5 20v-7M12 20V4M19 20V9",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M8 4L3.5 8.5 8 13M4 8.5h10.5a5.5 5.5 0 010 11H9",
  hint: "M9.5 21h5M9 17.5c0-3-3-4-3-8.5a6 6 0 0112 0c0 4.5-3 5.5-3 8.5z",
  keyboard: "M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14.5h8",
  skip: "M5 5l9 7-9 7zM19 5v14",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  none: "M12 4a8 8 0 100 16 8 8 0 000-16zM6.5 17.5l11-11",
  rules: "M3 7h10M17 7h4M3 17h4M11 17h10M15 4v6M9 14v6",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  shuffle: "M3 7h4l9 10h5M3 17h4l2-2.2M14 9.2L16 7h5M18 4l3 3-3 3M18 14l3 3-3 3",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  erase: "M9 5h12v14H9l-6.5-7zM12 9.5l5 5M17 9.5l-5 5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface Props {
  icon: IconName;
  label: string;
  disabled?: boolean;
  "aria-pressed"?: boolean;
  /** A double tap counts as one. */
  "data-once"?: boolean;
  onClick: () => void;
}

/** A button whose label is heard, and seen only on hovering. */
export function IconButton({ icon, label, ...rest }: Props): JSX.Element {
  return (
    <button type="button" class="quiet" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

/** A button with an icon and a visible label. */
export function Action({ icon, label, ...rest }: Props): JSX.Element {
  return (
    <button type="button" {...rest}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
