// Reads a spec's values as forgivingly as the engine does.

/** @import { Values } from "./types.js" */

/** The value at a path such as "section.0.size".
 * @type {(values: Values | null, key: string) => any} */
export function valueAt(values, key) {
  /** @type {any} */
  let value = values;
  for (const step of key.split(".")) value = value?.[step];
  return value ?? undefined;
}

/** The path of a key in the same table as another.
 * @type {(key: string, name: string) => string} */
export function besideKey(key, name) {
  return [...key.split(".").slice(0, -1), name].join(".");
}

/** @type {(key: string | null | undefined, outer: string) => boolean} */
export function isWithin(key, outer) {
  return key === outer || key?.startsWith(`${outer}.`) === true;
}

/** @type {(value: any) => any[]} */
export function listOf(value) {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value];
}

/** @type {(value: unknown) => value is Values} */
export function isTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @type {(value: unknown) => string} */
export function asText(value) {
  return typeof value === "object" ? JSON.stringify(value) : String(value ?? "");
}

/** One spelling for names that the engine takes to be the same.
 * @type {(value: unknown) => string} */
export function canonical(value) {
  return asText(value)
    .trim()
    .toLowerCase()
    .replace(/[_ ]/g, "-")
    .replace("colour", "color")
    .replace("centre", "center");
}

/** @type {(value: unknown) => boolean} */
export function isOn(value) {
  return ["true", "yes", "on"].includes(canonical(value));
}

/** Digits are written as a number, as a person would write them.
 * @type {(text: string) => string | number} */
export function numberOrText(text) {
  return /^[1-9]\d{0,14}$/.test(text) ? Number(text) : text;
}

/** Whether some key has this text as its value.
 * @type {(value: unknown, text: string) => boolean} */
export function mentions(value, text) {
  if (typeof value !== "object" || value === null) return value === text;
  return Object.values(value).some((inner) => mentions(inner, text));
}

export function freshSeed() {
  const TEN_DIGITS = 1_000_000_000;
  return TEN_DIGITS + crypto.getRandomValues(new Uint32Array(1))[0];
}
