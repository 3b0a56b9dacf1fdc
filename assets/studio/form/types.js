// The form is made from tables of fields; see fields/. A new key of the spec needs one entry there.

/**
 * @import { IconName } from "../viewer/icons.js"
 * @import { Edit } from "../viewer/types.js"
 * @import { Aside } from "../project/aside.js"
 * @import { ChangeOptions } from "../project/project.js"
 * @import { Sample } from "../project/thumbnails.js"
 * @import { Studio, Values } from "../project/types.js"
 */

/**
 * @typedef {object} Field
 * @property {string} key Its path in the spec; within a list, its path in the item.
 * @property {string} label
 * @property {string} [help]
 * @property {(binding: Binding) => Control} control
 * @property {(values: Values, key: string) => boolean} [when] Hides it while it has no value and no use.
 * @property {(values: Values, key: string) => boolean} [leads] Puts it first in its group, and that first in the form.
 *   This is asked only when the form opens, so that nothing moves under the hand.
 * @property {(value: any, values: Values, key: string, aside: Aside) => Edit[]} [alongside] Other edits that a new value
 *   brings. Keys that they remove come back by themselves, when this field has its old value again.
 * @property {Item[]} [items] For a list, the fields of each entry.
 * @property {boolean} [isTable] Whether the keys inside it have fields of their own.
 * @property {Record<string, string>} [names] What its values are called, where that is not just their own name.
 */

/**
 * @typedef {{ heading: string, isFolded?: boolean, fields: Field[], when?: Field["when"] }} Group
 * @typedef {Field | Group} Item
 */

/**
 * What a control is given.
 * @typedef {object} Binding
 * @property {Studio} studio
 * @property {Field} field
 * @property {string} key The whole path, such as "section.0.size".
 * @property {(value: any, options?: SetOptions) => Promise<void>} set Undefined removes the key.
 */

/**
 * @typedef {object} Switching
 * @property {(earlier: any) => boolean} [comesBack] For a switch between sorts of value. The present one is put aside,
 *   and the newest that was put aside and passes this test is set in place of the one given.
 * @property {unknown} [standsFor] The value that the key's absence means.
 *
 * @typedef {ChangeOptions & Switching} SetOptions
 */

/**
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {(value: any, values: Values) => void} show Called after every change and every build.
 * @property {HTMLElement} [input] What the label names. Without one, the label names the whole group.
 * @property {HTMLElement} [aside] Stands at the end of the label's line.
 * @property {(key: string) => void} [reveal] For a list: opens the entry that holds a key.
 */

/**
 * A choice. Its tile shows the first of the pictures below that it has.
 * @typedef {object} Option
 * @property {any} value
 * @property {string} label
 * @property {Sample} [sample] For the engine to draw.
 * @property {string[]} [drawings] Built-in SVG files.
 * @property {string[]} [pictures] The names of built-in pictures.
 * @property {string} [letters]
 * @property {IconName} [icon]
 * @property {string | null} [tint] A colour for the tile, which shows paler.
 * @property {Field["when"]} [when] Hides it while it has no use.
 */

export {};
