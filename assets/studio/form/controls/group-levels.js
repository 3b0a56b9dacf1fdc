// The levels of a class's groups, typed as "Red = age 6" on each line.

import { levelTyped, nameOfLevel } from "../../project/class-levels.js";
import { element } from "../../viewer/dom.js";
import { capitalised } from "../schema.js";

/** @import { Binding, Control } from "../types.js" */

const WITH_SIGN = /^(.+?)\s*[=:]\s*(.+)$/;
const WITHOUT_SIGN = /^([^=:]+?)\s+((?:age |level )?[\d.,]+|[a-z]+)$/i;

/** @type {(binding: Binding) => Control} */
export function groupLevels({ studio, key, set }) {
  const input = element("textarea", { rows: 2, placeholder: "Red = Age 6\nBlue = Age 9" });
  input.addEventListener("input", () => {
    const pairs = input.value.split("\n").map((line) => WITH_SIGN.exec(line.trim()) ?? WITHOUT_SIGN.exec(line.trim()));
    const levels = pairs.flatMap((pair) => (pair ? [[pair[1], levelTyped(pair[2])]] : []));
    set(levels.length > 0 ? Object.fromEntries(levels) : undefined, { burst: key });
  });
  return {
    element: input,
    input,
    show(value) {
      // A line that is half typed is not in the spec yet.
      if (studio.project.isChanging || input === document.activeElement) return;
      const groups = Object.entries(value ?? {});
      const lines = groups.map(([name, level]) => `${capitalised(name.replaceAll("_", " "))} = ${nameOfLevel(level)}`);
      input.value = lines.join("\n");
      input.rows = Math.max(lines.length, 2);
    },
  };
}
