// Erasing all work, as the user sees it in each tab.

import { byId, element, fill } from "../viewer/dom.js";
import { confirmFirst, explanationsOf } from "./dialogs.js";
import { dismissToast } from "./toasts.js";

/** @import { Store } from "../project/store.js" */

/** Takes the work off the screen.
 * @param {string} message */
export function showErasing(message = "Erasing…") {
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  dismissToast();
  const words = element("p", { role: "status" }, message);
  fill(byId("screen"), element("main", { class: "splash" }, element("h1", {}, "mazepress"), words));
}

/** @param {Store} store */
export function askToErase(store) {
  const others =
    location.protocol === "file:"
      ? "Another copy of this file, or one that has moved, may keep work of its own: open it where it was, and erase there too."
      : "If you have used mazepress at another address, or as a file, erase there too.";
  const consequences = [
    "Every book, picture, class and name that this page keeps in this browser is deleted, in all of its tabs. It cannot be brought back.",
    `Files that you downloaded stay where they are. ${others}`,
  ];
  confirmFirst("Erase your work from this computer?", consequences, "Erase everything", () =>
    store
      .erase(() => showErasing("Erasing… To finish, close the other tabs and windows of mazepress."))
      .catch((error) => {
        const advice = "Clear the browsing data in the browser's settings.";
        showErasing(`Your work could not be erased. ${explanationsOf(error).join(" ")} ${advice}`);
      }),
  );
}
