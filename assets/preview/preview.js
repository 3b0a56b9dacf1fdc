// The preview page. The author's text only ever goes into textContent, never into markup.

/**
 * @typedef {[number, number, number, number]} Box
 * @typedef {{ size: [number, number], trim: Box, zones: Box[], inserted: string | null }} Page
 * @typedef {{ severity: string, message: string, hint: string | null, text: string }} Remark
 * @typedef {{ number: number, section: number, page: number, size: string, target: number | null, level: number }} Puzzle
 * @typedef {{ ok: boolean, title: string, mazes: number, pages: number, puzzles: Puzzle[], diagnostics: Remark[] }} Summary
 * @typedef {{ version: number, facts: [string, string][], parts: Record<string, Page[]>, summary: Summary }} Book
 * @typedef {{ version: number, errors: Remark[], book: Book | null }} State
 */

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {(id: string) => HTMLInputElement} */
const toggle = (id) => /** @type {HTMLInputElement} */ (byId(id));

const pages = byId("pages");
/** @type {Set<HTMLElement>} The pages on screen or close to it; only they hold a picture. */
const near = new Set();
let bookVersion = 0;
let bookShape = "";

/** @type {(tag: string, className: string, ...children: (Node | string)[]) => HTMLElement} */
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) => SVGElement} */
function drawn(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @type {(figure: HTMLElement) => void} */
function load(figure) {
  const address = `/page/${figure.dataset.page}?answers=${toggle("answers").checked}&version=${bookVersion}`;
  figure.querySelector("img")?.setAttribute("src", address);
}

const scrolling = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      const figure = /** @type {HTMLElement} */ (target);
      if (isIntersecting) {
        near.add(figure);
        load(figure);
      } else {
        near.delete(figure);
        figure.querySelector("img")?.removeAttribute("src");
      }
    }
  },
  { root: pages, rootMargin: "60% 0px" },
);

/** @type {(part: string, page: Page, index: number) => HTMLElement} */
function pageFigure(part, page, index) {
  const [width, height] = page.size;
  const name = { cover: "Cover", answers: `Answers ${index + 1}` }[part] ?? `${index + 1}`;
  /** @type {(box: Box, kind: string) => SVGElement} */
  const guide = ([x, y, width, height], kind) => drawn("rect", { x, y, width, height, class: kind });
  const zones = page.zones.map((zone) => guide(zone, "zone"));
  const content = page.inserted
    ? element("p", "", `Inserted: ${page.inserted}`)
    : Object.assign(document.createElement("img"), { alt: `Page ${name}` });
  const guides = drawn("svg", { viewBox: `0 0 ${width} ${height}` }, guide(page.trim, "trim"), ...zones);
  const sheet = element("div", "sheet", content, guides);
  sheet.style.aspectRatio = `${width} / ${height}`;
  const side = part === "cover" ? "whole" : ["right", "left"][index % 2];
  const figure = element("figure", side, sheet, element("figcaption", "", name));
  figure.dataset.page = `${part}/${index}`;
  scrolling.observe(figure);
  return figure;
}

/** Does something that moves the pages about, and then returns to the page that was at the top.
 * @type {(change: () => void) => void} */
function keepingPlace(change) {
  const top = pages.getBoundingClientRect().top;
  const figures = [...pages.querySelectorAll("figure")];
  const anchor = figures.find((figure) => figure.getBoundingClientRect().bottom > top);
  const [before, scrolled] = [anchor?.getBoundingClientRect().top ?? 0, pages.scrollTop];
  change();
  pages.scrollTop = scrolled;
  const again = pages.querySelector(`[data-page="${anchor?.dataset.page}"]`);
  if (again) pages.scrollTop += again.getBoundingClientRect().top - before;
}

/** @type {(parts: Record<string, Page[]>) => void} */
function showPages(parts) {
  // While the pages keep their number and size, swapping only the pictures avoids a flicker.
  const shape = JSON.stringify(parts);
  if (shape === bookShape) {
    near.forEach(load);
    return;
  }
  bookShape = shape;
  scrolling.disconnect();
  near.clear();
  /** @type {HTMLElement[]} */
  const spreads = [];
  for (const [part, list] of Object.entries(parts)) {
    list.forEach((page, index) => {
      if (index === 0 || index % 2 === 1) {
        const spread = element("div", "spread");
        spread.style.setProperty("--aspect", `${((part === "cover" ? 1 : 2) * page.size[0]) / page.size[1]}`);
        spreads.push(spread);
      }
      spreads[spreads.length - 1].append(pageFigure(part, page, index));
    });
  }
  keepingPlace(() => pages.replaceChildren(...spreads));
}

/** @type {(figure: Element | null | undefined) => void} */
function goTo(figure) {
  toggle("overview").checked = false;
  figure?.scrollIntoView({ block: "center" });
}

/** @type {(puzzles: Puzzle[]) => void} */
function showChart(puzzles) {
  const levels = puzzles.flatMap((puzzle) => [puzzle.level, puzzle.target ?? puzzle.level]);
  const [low, high] = [Math.floor(Math.min(1, ...levels)), Math.ceil(Math.max(...levels, 2))];
  /** @type {(index: number) => number} */
  const x = (index) => 24 + (272 * (index + 0.5)) / puzzles.length;
  /** @type {(level: number) => number} */
  const y = (level) => 192 - (184 * (level - low)) / (high - low);
  const scale = Array.from({ length: high - low + 1 }, (_, step) => low + step).flatMap((level) => [
    drawn("line", { x1: 22, x2: 298, y1: y(level), y2: y(level) }),
    drawn("text", { x: 17, y: y(level) + 3 }, `${level}`),
  ]);
  const asked = puzzles.map(({ target, section }, index) => {
    const command = puzzles[index - 1]?.section === section ? "L" : "M";
    return target === null ? "" : `${command}${x(index)} ${y(target)}h0`;
  });
  const points = puzzles.map((puzzle, index) => {
    const about = `Maze ${puzzle.number}: level ${puzzle.level.toFixed(1)}, ${puzzle.size}, page ${puzzle.page}`;
    const r = Math.max(1.3, Math.min(3.5, 130 / puzzles.length));
    const point = drawn("circle", { cx: x(index), cy: y(puzzle.level), r }, drawn("title", {}, about));
    point.addEventListener("click", () => goTo(pages.querySelector(`[data-page="book/${puzzle.page - 1}"]`)));
    return point;
  });
  byId("chart").replaceChildren(...scale, drawn("path", { d: asked.join("") }), ...points);
}

/** @type {(book: Book) => void} */
function showBook({ version, facts, parts, summary }) {
  bookVersion = version;
  document.title = `${summary.title} · mazepress`;
  byId("title").textContent = summary.title;
  const remarks = summary.diagnostics.map(({ severity, message, hint }) =>
    element("li", severity, hint ? `${message}: ${hint}` : message),
  );
  if (summary.ok) remarks.unshift(element("li", "clear", "Every rule is met."));
  byId("remarks").replaceChildren(...remarks);
  byId("facts").replaceChildren(...facts.flatMap(([name, fact]) => [element("dt", "", name), element("dd", "", fact)]));
  const downloads = ["book", "answers", "cover"].filter((part) => parts[part].length > 0);
  byId("downloads").replaceChildren(
    ...downloads.map((part) => {
      const link = element("a", "", `Download ${part}`);
      if (summary.ok) link.setAttribute("href", `/pdf/${part}`);
      else link.title = "Preflight found errors";
      return link;
    }),
  );
  showChart(summary.puzzles);
  showPages(parts);
}

async function follow() {
  let after = "";
  for (;;) {
    try {
      /** @type {State} */
      const { version, errors, book } = await (await fetch(`/state${after}`)).json();
      if (book && (book.version !== bookVersion || after === "")) showBook(book);
      after = `?after=${version}`;
      byId("status").textContent = book ? `Mazes: ${book.summary.mazes} · Pages: ${book.summary.pages}` : "";
      byId("error").textContent = errors.map((error) => error.text).join("\n\n");
      byId("error").hidden = errors.length === 0;
    } catch {
      byId("status").textContent = "mazepress preview is not running";
      after = "";
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

toggle("answers").addEventListener("change", () => near.forEach(load));
toggle("overview").addEventListener("change", () => [...near][near.size >> 1]?.scrollIntoView({ block: "center" }));
pages.addEventListener("click", ({ target }) => {
  const figure = target instanceof Element && target.closest("figure");
  if (toggle("overview").checked && figure) goTo(figure);
});
follow();
