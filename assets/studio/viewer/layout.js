// Works out where each page lies on the scrolling desk. Positions are in CSS pixels.

/** @import { Book, PageInfo, Part } from "./types.js" */

/**
 * @typedef {{ width: number, height: number }} Size
 * @typedef {{ key: string, part: Part, index: number, page: PageInfo, side: "left" | "right" | "single" }} Leaf
 * @typedef {Leaf & { x: number, y: number, width: number, height: number }} Slot
 * @typedef {{ slots: Slot[], width: number, height: number }} Layout
 */

/** @type {Part[]} */
const PARTS = ["cover", "book", "answers"];
const MARGIN = 16;
const GAP = 20;
const CAPTION_HEIGHT = 30;
const OVERVIEW_HEIGHT = 140;
const LEAST_OVERVIEW_PAGES_ACROSS = 4;
const SMALLEST_PAGE = 60;
/** A desk narrower than this, for its height, shows a bound book a page at a time. */
const LEAST_FACING_ASPECT = 1.1;
/** Loose sheets may shrink to this share of their size, if two then fit side by side. */
const LEAST_PAIRED_SHARE = 0.85;

/** Splits a part into the groups that stay together: facing pages, or single ones.
 * @type {(part: Part, pages: PageInfo[], isFacing: boolean) => Leaf[][]} */
function groupsOf(part, pages, isFacing) {
  /** @type {Leaf[][]} */
  const groups = [];
  pages.forEach((page, index) => {
    const boundSide = index % 2 === 0 ? "right" : "left";
    /** @type {Leaf} */
    const leaf = { key: `${part}/${index}`, part, index, page, side: isFacing ? boundSide : "single" };
    if (leaf.side === "right" && index > 0) groups[groups.length - 1].push(leaf);
    else groups.push([leaf]);
  });
  return groups;
}

/** @type {(book: Book, part: Part, desk: Size, isOverview: boolean) => boolean} */
function showsFacing(book, part, desk, isOverview) {
  const isBound = part === "book" && !book.isLoose && book.parts.book.length > 1;
  const isWide = desk.width >= desk.height * LEAST_FACING_ASPECT;
  return isBound && (isWide || isOverview);
}

/** The height at which a page of a part, or a pair of them, just fits the desk.
 * @type {(book: Book, part: Part, desk: Size) => number} */
export function fittedHeight(book, part, desk) {
  const [width, height] = book.parts[part][0].size;
  const pagesAcross = showsFacing(book, part, desk, false) ? 2 : 1;
  const byWidth = ((desk.width - 2 * MARGIN) / pagesAcross) * (height / width);
  const byHeight = desk.height - MARGIN - CAPTION_HEIGHT;
  const whole = Math.max(Math.min(byWidth, byHeight), SMALLEST_PAGE);
  if (pagesAcross === 2 || book.parts[part].length === 1) return whole;
  const inPairs = Math.floor((desk.width - 2 * MARGIN - GAP) / 2 - 1) * (height / width);
  return inPairs >= LEAST_PAIRED_SHARE * whole ? Math.min(inPairs, whole) : whole;
}

/** @type {(book: Book, desk: Size, view: { zoom: number, isOverview: boolean }) => Layout} */
export function layOut(book, desk, { zoom, isOverview }) {
  const overviewHeight = Math.min(OVERVIEW_HEIGHT, desk.width / LEAST_OVERVIEW_PAGES_ACROSS);
  const runs = PARTS.filter((part) => book.parts[part].length > 0).map((part) => {
    const pages = book.parts[part];
    const isFacing = showsFacing(book, part, desk, isOverview);
    const height = isOverview ? overviewHeight : fittedHeight(book, part, desk) * zoom;
    const width = (height * pages[0].size[0]) / pages[0].size[1];
    return { groups: groupsOf(part, pages, isFacing), width, height, groupWidth: isFacing ? 2 * width : width };
  });
  const deskWidth = Math.max(desk.width, ...runs.map((run) => Math.floor(run.groupWidth + 2 * MARGIN)));

  /** @type {Slot[]} */
  const slots = [];
  let top = MARGIN;
  for (const { groups, width, height, groupWidth } of runs) {
    const thatFit = Math.floor((desk.width - 2 * MARGIN + GAP) / (groupWidth + GAP));
    const across = Math.min(Math.max(thatFit, 1), groups.length);
    const left = (deskWidth - across * (groupWidth + GAP) + GAP) / 2;
    const rowHeight = height + CAPTION_HEIGHT;
    groups.forEach((group, place) => {
      const x = left + (place % across) * (groupWidth + GAP);
      const y = top + Math.floor(place / across) * rowHeight;
      for (const leaf of group) slots.push({ ...leaf, x: leaf.side === "right" ? x + width : x, y, width, height });
    });
    top += Math.ceil(groups.length / across) * rowHeight;
  }
  return { slots, width: deskWidth, height: Math.floor(top) };
}

/** How far a point is from a page; zero on it.
 * @type {(slot: Slot, x: number, y: number) => number} */
export function distanceTo(slot, x, y) {
  const across = Math.max(slot.x - x, 0, x - slot.x - slot.width);
  const down = Math.max(slot.y - y, 0, y - slot.y - slot.height);
  return Math.hypot(across, down);
}
