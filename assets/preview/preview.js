// The preview page: it follows the server's builds and shows each in the viewer that it shares with the studio.

import { byId, counted, element, fill } from "./viewer/dom.js";
import { notice, Report } from "./viewer/report.js";
import { Viewer } from "./viewer/viewer.js";

/**
 * @import { Book, Diagnostic, Part } from "./viewer/types.js"
 * @typedef {{ run: string, version: number, building: boolean, errors: Diagnostic[], book: Book | null }} State
 */

/** @type {Part[]} */
const DOWNLOADS = ["book", "answers", "cover"];
const RETRY_MILLISECONDS = 1000;

/** Names the build on show. Versions start again when the server does, so the run is part of it. */
let shownBuild = "";

const viewer = new Viewer({
  picture: async (_book, part, index, withAnswers) => `/page/${part}/${index}?answers=${withAnswers}&${shownBuild}`,
});
const report = new Report((puzzle) => viewer.goToPuzzle(puzzle));

/** @type {(book: Book | null, obstacle: string | null) => void} */
function showDownloads(book, obstacle) {
  const links = DOWNLOADS.filter((part) => book?.parts[part].length).map((part) => {
    const state = obstacle ? { role: "link", "aria-disabled": "true", title: obstacle } : { href: `/pdf/${part}` };
    return element("a", { class: part === "book" ? "button primary" : "button", ...state }, `Download ${part}`);
  });
  fill(byId("downloads"), ...links);
}

/** @type {(state: State) => void} */
function showStatus({ building, book }) {
  if (building) fill(byId("status"), element("span", { class: "spinner" }), "Building…");
  else if (book)
    fill(byId("status"), `${counted(book.summary.mazes, "maze")} · ${counted(book.summary.pages, "page")}`);
  else fill(byId("status"), "The spec has an error");
}

/** @type {(state: State) => void} */
function show(state) {
  const { run, book, errors } = state;
  const build = book ? `run=${run}&version=${book.version}` : "";
  if (build !== shownBuild) {
    shownBuild = build;
    if (book) viewer.show(book, build);
    else viewer.reset();
  }
  document.title = book ? `${book.summary.title} · mazepress` : "mazepress";
  byId("title").textContent = book?.summary.title ?? "mazepress";
  byId("error").textContent = errors.map((error) => error.text).join("\n\n");
  byId("error").hidden = errors.length === 0;

  const isReady = errors.length === 0 && book?.summary.ok === true;
  const notices = (book?.summary.diagnostics ?? []).map(({ severity, message, hint }) =>
    notice(severity, hint ? `${message}: ${hint}` : message),
  );
  report.show(book, notices, isReady);
  showDownloads(book, isReady ? null : "There are errors to mend first");
  showStatus(state);
}

/** The server holds each request until it has something new. */
async function follow() {
  let query = "";
  for (;;) {
    try {
      /** @type {State} */
      const state = await (await fetch(`/state${query}`)).json();
      const nextQuery = `?after=${state.version}&building=${state.building}&run=${state.run}`;
      // A request that has only timed out changes nothing, and must not take the focus from a link.
      if (nextQuery !== query) show(state);
      query = nextQuery;
    } catch {
      fill(byId("status"), "mazepress preview is not running");
      query = "";
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
  }
}

// A long error scrolls, which the keyboard can do only if it can get there.
byId("error").tabIndex = 0;
byId("pages").append(viewer.element);
byId("report").append(report.element);
follow();
