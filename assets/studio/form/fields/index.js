// The form's tabs.

import { BOOK_FIELDS } from "./book.js";
import { CLASS_FIELDS } from "./class.js";
import { COVER_FIELDS } from "./cover.js";
import { MAZE_FIELDS } from "./mazes.js";
import { PAGE_FIELDS } from "./pages.js";
import { PRINTING_FIELDS } from "./printing.js";

/**
 * @import { IconName } from "../../viewer/icons.js"
 * @import { Item } from "../types.js"
 */

/** @type {{ name: string, icon: IconName, heading: string, items: Item[] }[]} */
export const FORM_TABS = [
  { name: "Book", icon: "book", heading: "Your book", items: BOOK_FIELDS },
  { name: "Mazes", icon: "maze", heading: "The mazes", items: MAZE_FIELDS },
  { name: "Class", icon: "people", heading: "For a class", items: CLASS_FIELDS },
  { name: "Pages", icon: "pages", heading: "Answers and other pages", items: PAGE_FIELDS },
  { name: "Cover", icon: "cover", heading: "The cover", items: COVER_FIELDS },
  { name: "Printing", icon: "print", heading: "Printing", items: PRINTING_FIELDS },
];

export const ALL_ITEMS = FORM_TABS.flatMap((tab) => tab.items);
