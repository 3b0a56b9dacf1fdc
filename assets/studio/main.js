// Starts the engine, and puts the studio's parts together.

import { connect } from "./engine/index.js";
import { ALL_ITEMS } from "./form/fields/index.js";
import { ProblemWriter } from "./form/problems.js";
import { Builder } from "./project/builder.js";
import { Project } from "./project/project.js";
import { Store } from "./project/store.js";
import { listOf, valueAt } from "./project/values.js";
import { explanationsOf, showFailure } from "./screens/dialogs.js";
import { showErasing } from "./screens/erase.js";
import { keepFocus } from "./screens/focus.js";
import { installForOffline } from "./screens/hosted.js";
import { Library } from "./screens/library.js";
import { byId } from "./viewer/dom.js";
import { Viewer } from "./viewer/viewer.js";

/** @import { Puzzle } from "./viewer/types.js" */

/** @type {(project: Project, puzzle: Puzzle) => void} */
function reroll(project, { section, place }) {
  const key = `section.${section - 1}.reroll`;
  project.edit((values) => [{ key, value: [...listOf(valueAt(values, key)), place] }]);
}

async function start() {
  const engine = await connect();
  const about = await engine.about();
  const project = new Project(engine, (error) => showFailure("That change could not be made", error));
  const builder = new Builder(engine, project);
  const viewer = new Viewer({
    picture: (book, part, index, answers) => engine.page(book.version, part, index, { answers }),
    onReroll: (puzzle) => reroll(project, puzzle),
  });
  keepFocus();
  const problemWriter = new ProblemWriter(project, ALL_ITEMS);
  const store = new Store(engine);
  store.onErase = showErasing;
  await store.load();
  const { consent, classes } = store;
  await new Library({ engine, about, project, builder, viewer, problemWriter, consent, classes }, store).begin();
  installForOffline();
}

const splash = byId("splash-message");
// old-browser.js has run by now.
if (!splash.hasAttribute("data-too-old")) {
  splash.textContent = "Opening the studio…";
  start().catch((error) => {
    splash.textContent = explanationsOf(error).join(" ");
  });
}
