// The menu's ways to go on from a book: its next volume, another edition, or a copy. Each leaves the first as it is.

import { bookName } from "../project/book-name.js";
import { asCopy, asHardcover, asVolume, changed, fittedToPrinter, onOtherPaper } from "../project/editions.js";
import { nextVolume, relativesOf } from "../project/series.js";
import { canonical } from "../project/values.js";
import { showFailure } from "./dialogs.js";
import { localPaper } from "./starters.js";
import { tell } from "./toasts.js";

/**
 * @import { Studio, Values } from "../project/types.js"
 * @import { IconName } from "../viewer/icons.js"
 * @import { Edit } from "../viewer/types.js"
 * @import { Library } from "./library.js"
 */

/**
 * @typedef {object} Sequel
 * @property {string} label
 * @property {IconName} icon
 * @property {string} outcome What the author is told of its mazes.
 * @property {(values: Values, studio: Studio, library: Library) => Edit[] | Promise<Edit[]>} edits
 * @property {boolean} [isEdition] Whether its printer may need another size or more pages.
 * @property {(values: Values) => boolean} [when] Hides it where it makes no sense.
 */

/** @type {Sequel[]} */
export const SEQUELS = [
  {
    label: "Make the next volume",
    icon: "book",
    outcome: "with new mazes",
    async edits(values, { engine, project }, library) {
      const relatives = await relativesOf(engine, { values, files: project.state.files }, await library.otherBooks());
      return asVolume(values, nextVolume(values, relatives));
    },
  },
  {
    label: "Make a hardcover",
    icon: "cover",
    outcome: "with the same mazes",
    edits: asHardcover,
    isEdition: true,
    when: (values) => values.class === undefined && canonical(values.page?.binding) !== "hardcover",
  },
  {
    label: "Make an A4 or Letter edition",
    icon: "pages",
    outcome: "with the same mazes",
    edits: (values) => onOtherPaper(values, localPaper()),
    isEdition: true,
  },
  { label: "Make a copy", icon: "copy", outcome: "a copy", edits: asCopy },
];

/** @type {(studio: Studio, library: Library, sequel: Sequel) => Promise<void>} */
export async function makeSequel(studio, library, sequel) {
  const { engine, project } = studio;
  await project.settled();
  const { state, history } = project;
  const { text, values } = state;
  if (!values) {
    tell("Mend the book's text first.");
    return;
  }
  try {
    const edits = await sequel.edits(values, studio, library);
    const first = await changed(engine, { text, values, files: project.filesInUse }, edits);
    const { source, changes } = sequel.isEdition
      ? await fittedToPrinter(engine, first)
      : { source: first, changes: [] };
    // The author has gone on to another book meanwhile.
    if (project.history !== history) return;
    library.keepBook();
    await library.startBook(source.text, source.files, "Book");
    const isbn = values.front?.isbn === undefined ? [] : ["It needs an ISBN of its own."];
    const name = `This is “${bookName(source.values ?? {})}”, ${sequel.outcome}.`;
    tell([name, ...changes, ...isbn, "The first book is on the start screen."].join(" "));
  } catch (error) {
    showFailure("That book could not be made", error);
  }
}
