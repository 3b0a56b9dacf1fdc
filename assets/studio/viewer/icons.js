// Line icons on a 24 by 24 grid.

import { button, drawn } from "./dom.js";

const PATHS = {
  book: "M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5v14",
  maze: "M9 4h11v16h-1M15 20H4V4h1M9 4v4h6M4 12h6v4M20 12h-6v4h2",
  people: "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 19c0-6 12-6 12 0M16 5.5c3 .5 3 4.5 0 5M18 15c2 .6 3 2 3 4",
  pages: "M8 3h7l4 4v10H8zM15 3v4h4M5 7v14h11",
  cover: "M6 3h13v18H6a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1M8.5 3v18M12 8h4M12 11.5h4",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  check: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M8 12.5l3 3 5-6",
  warning: "M12 4 3 20h18zM12 10v4.5M12 17.3v.2",
  note: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v5M12 7.8v.2",
  code: "m8 7-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  upload: "M12 16V5M7.5 9 12 4.5 16.5 9M5 20h14",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "m16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
  menu: "M4 7h16M4 12h16M4 17h16",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "m6 6 12 12M18 6 6 18",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  right: "M5 12h14M13 6l6 6-6 6",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  again: "M20 4v5h-5M20 9a8.3 8.3 0 1 0 .3 5",
  overview: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  guides: "M7 3v14h14M3 7h14v14",
  route: "M4 19h6v-7H6V5h8v10h5V5M16.5 7.5 19 5l2.5 2.5",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  folder: "M3 6h6l2 2h10v11H3z",
  picture: "M4 4h16v16H4zM4 17l5-5 4 4 3-3 4 4M15.5 8.5v.1",
  frame: "M5 3h14v18H5z",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.2 15.2 20 20",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  none: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M6.5 6.5l11 11",
  magic: "m11 5 2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v4M17 5h4",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @type {(name: IconName) => SVGElement} */
export function icon(name) {
  return drawn(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    drawn("path", { d: PATHS[name] }),
  );
}

/** @type {(name: IconName, label: string, onClick: () => unknown) => HTMLButtonElement} */
export function iconButton(name, label, onClick) {
  return button({ class: "icon-button", "aria-label": label, title: label }, onClick, icon(name));
}
