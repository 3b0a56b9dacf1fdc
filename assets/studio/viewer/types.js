// What the engine tells about a book. Lengths are in points, from a page's top left corner.

/**
 * @typedef {[x: number, y: number, width: number, height: number]} Box
 * @typedef {"cover" | "book" | "answers"} Part
 * @typedef {{ size: [number, number], trim: Box, zones: Box[], inserted: string | null }} PageInfo
 */

/**
 * @typedef {{ key: string, value: unknown } | { insert: string, value: unknown } | { copy: string }
 *   | { move: string, to: number } | { restore: string, cutting: unknown }} Edit
 * @typedef {{ label: string, edits: Edit[] }} Remedy
 */

/**
 * @typedef {object} SentencePart It has one of these.
 * @property {string} [prose] The engine's own words.
 * @property {string} [text] A number, or a text that may be the author's.
 * @property {string} [quoted] The author's text, to go in quotes.
 * @property {string} [file]
 * @property {string} [key] A bare name such as "size", or a path.
 * @property {string} [choice] One value of a choice, such as "hex".
 * @property {[key: string, value: string | number | boolean]} [setting]
 * @property {string} [removal] The key to remove.
 */

/**
 * @typedef {object} Diagnostic
 * @property {string} severity "error", "warning" or "note".
 * @property {string} [code] Which problem it is. Absent if the page itself found it.
 * @property {Record<string, unknown>} [data]
 * @property {{ message: SentencePart[], hint: SentencePart[] | null, remedy: SentencePart[] | null }} [form]
 * @property {string} message As the terminal says it. It is for showing, and never for reading.
 * @property {string | null} [hint]
 * @property {string} [text] As the terminal would show it.
 * @property {string | null} [file]
 * @property {number | null} [line]
 * @property {string | null} [key] A path such as "section.0.size".
 * @property {Remedy | null} [remedy]
 * @property {string} [field] The key that the form shows it at, where that is another.
 */

/**
 * @typedef {object} Puzzle
 * @property {number} number As printed. In a class, every pupil has a maze 1.
 * @property {number} section From 1.
 * @property {number} place From 1, within its section.
 * @property {number} page From 1.
 * @property {Box} box
 * @property {string} id The same for the same maze.
 * @property {boolean} in_drawing
 * @property {string} size
 * @property {number | null} target The level asked for.
 * @property {number} level The level measured.
 */

/**
 * @typedef {object} Summary
 * @property {boolean} ok Whether the printer's rules are met.
 * @property {string} title
 * @property {number} mazes
 * @property {number} pages
 * @property {string | null} advice How to print and fold.
 * @property {{ printer: string, printing_cost: number | null }} print
 * @property {{ policies: { text: string, source: string }[] } | null} selling Null unless it is for sale.
 * @property {{ asked: [number, number] | null, measured: [number, number],
 *   borrowed_answers: Record<string, string[]> }[]} sections
 * @property {Puzzle[]} puzzles
 * @property {Diagnostic[]} diagnostics
 */

/**
 * @typedef {object} Book
 * @property {number} version
 * @property {Summary} summary
 * @property {[name: string, figure: string][]} facts
 * @property {[kind: string, list: string][] | null} modelMade
 * @property {Record<Part, PageInfo[]>} parts
 * @property {boolean} isLoose Whether its pages are handed out singly instead of bound.
 */

export {};
