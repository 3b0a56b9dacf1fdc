// Takes a key's choices from the engine's schema, so that a new grid or shape appears in the form by itself.

/**
 * @import { Values } from "../project/types.js"
 * @import { Binding, Field, Option } from "./types.js"
 */

/** A schema and every alternative and list item within it, with references followed.
 * @type {(root: Values, schema: Values | undefined) => Values[]} */
function alternatives(root, schema) {
  if (!schema) return [];
  if (schema.$ref) return alternatives(root, root.$defs[schema.$ref.split("/").pop()]);
  const inner = [...(schema.anyOf ?? []), ...(schema.oneOf ?? []), schema.items];
  return [schema, ...inner.flatMap((option) => alternatives(root, option))];
}

/** The fixed values that a key takes.
 * @type {(root: Values, key: string) => (string | number)[]} */
export function valuesInSchema(root, key) {
  let schemas = [root];
  for (const step of key.split(".").filter((step) => !/^\d+$/.test(step))) {
    schemas = schemas.flatMap((schema) => alternatives(root, schema.properties?.[step]));
  }
  const values = schemas.flatMap((schema) => schema.enum ?? []);
  return [...new Set(values)].filter((value) => value !== null);
}

/** @type {(text: string) => string} */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @type {(field: Field, value: string | number) => string} */
export function nameOfValue(field, value) {
  const isNamed = field.names && Object.hasOwn(field.names, value);
  return isNamed ? (field.names?.[value] ?? "") : capitalised(String(value).replace(/(?<=[a-z])-/g, " "));
}

/** @type {(binding: Binding) => Option[]} */
export function optionsInSchema({ studio, field, key }) {
  return valuesInSchema(studio.about.schema, key).map((value) => ({ value, label: nameOfValue(field, value) }));
}
