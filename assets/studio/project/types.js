// The things that the parts of the studio hand to each other.

/**
 * @import { Viewer } from "../viewer/viewer.js"
 * @import { ProblemWriter } from "../form/problems.js"
 * @import { Builder } from "./builder.js"
 * @import { Classes } from "./classes.js"
 * @import { Consent } from "./settings.js"
 * @import { Project } from "./project.js"
 * @import { connect } from "../engine/index.js"
 */

/**
 * @typedef {Awaited<ReturnType<typeof connect>>} Engine
 * @typedef {Map<string, Uint8Array>} Files The pictures, fonts and lists that a spec names.
 */

/**
 * A spec as JSON. An author can type anything, so no value's type is certain.
 * @typedef {Record<string, any>} Values
 */

/** @typedef {{ text: string, files: Files, aside?: Record<string, any> }} Contents All that is kept of a book. */

/** @typedef {{ name: string, group: string, emoji: string | null }} Picture A built-in one. */

/**
 * @typedef {object} Choices The names that the schema cannot list.
 * @property {string[]} layouts
 * @property {Record<string, Record<string, string>>} labels By language.
 * @property {Record<string, [start: string, finish: string]>} door_pictures As SVG.
 * @property {Picture[]} pictures
 * @property {{ name: string, pictures: string[], background: string | null }[]} themes
 * @property {string[]} scenes
 * @property {Record<string, number>} levels
 * @property {Record<string, [number, number]>} paper_sizes
 * @property {Record<string, Stocked & { bindings: Record<string, Stocked> }>} printers
 */

/**
 * @typedef {{ version: string, schema: Values, choices: Choices, notices: string }} About
 */

/**
 * @typedef {object} Studio
 * @property {Engine} engine
 * @property {About} about
 * @property {Project} project
 * @property {Builder} builder
 * @property {Viewer} viewer
 * @property {ProblemWriter} problemWriter
 * @property {Consent} consent
 * @property {Classes} classes
 */

export {};

/** @typedef {{ trims: [number, number][], papers: { name: string, ink: string | null }[] }} Stocked */
