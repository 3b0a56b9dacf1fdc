// The saved book that this one starts from: its text alone, or a zip with its files.

import { asBase } from "../../project/files.js";
import { valuesOf } from "../../project/inheritance.js";
import { listOf } from "../../project/values.js";
import { showFailure } from "../../screens/dialogs.js";
import { tell } from "../../screens/toasts.js";
import { file } from "./files.js";

/**
 * @import { Files, Studio } from "../../project/types.js"
 * @import { Binding, Control } from "../types.js"
 */

const ISBN = "front.isbn";

/** The book's own keys would hide the other's. Those of a card that was only opened go at once, and others on request.
 * @type {(studio: Studio, name: string, files: Files) => Promise<void>} */
async function startFrom({ engine, project }, name, files) {
  await project.settled();
  const isUntouched = project.isNew && !project.canUndo;
  const bare = `extends = ${JSON.stringify(name)}\n`;
  const other = await valuesOf(engine, bare, files);
  const refused = other?.front?.isbn === undefined ? [] : [ISBN];
  await project.edit(
    (values) => {
      const without = [...new Set([...listOf(values.without), ...refused])];
      return [{ key: "extends", value: name }, ...(refused.length > 0 ? [{ key: "without", value: without }] : [])];
    },
    { files },
  );
  const takeAll = () => project.setText(refused.length > 0 ? `${bare}without = ["${ISBN}"]\n` : bare);
  if (isUntouched) await takeAll();
  else tell("This book's own settings still come first.", { label: "Use only the other book's", run: takeAll });
}

/** @type {(binding: Binding) => Control} */
export function otherBook(binding) {
  const { studio } = binding;
  /** @type {Binding["set"]} */
  const set = async (name, options) => {
    const content = options?.files?.get(name);
    if (!content) return binding.set(name, options);
    try {
      const saved = /\.zip$/i.test(name) ? await studio.engine.unpack(name, content) : null;
      if (saved?.remark) tell(`${saved.remark.message}.`);
      const files = saved ? asBase(saved.text, saved.files) : new Map([[name, content]]);
      await startFrom(studio, [...files.keys()][0], files);
    } catch (error) {
      showFailure(`“${name}” could not be opened`, error);
    }
  };
  return file({ prompt: "Add the other book, as it was saved", accept: ".zip,.toml" })({ ...binding, set });
}
