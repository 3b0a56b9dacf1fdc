// What a picker's tile shows for a value.

import { builtInPicture, thumbnail } from "../../project/thumbnails.js";
import { asText, isTable } from "../../project/values.js";
import { element } from "../../viewer/dom.js";
import { icon } from "../../viewer/icons.js";
import { findPicture, pictureLabel, pictureValue } from "../pictures.js";

/**
 * @import { Studio } from "../../project/types.js"
 * @import { Option } from "../types.js"
 */

/** For any picture, pair of pictures or letters. A file, or a name that is unknown, gets the usual icon.
 * @type {(studio: Studio, value: unknown) => Option} */
export function pictureOption({ about }, value) {
  if (isTable(value) && "text" in value) return { value, label: "Letters", letters: asText(value.text) };
  const names = isTable(value) ? [value.start, value.finish] : [value];
  const found = names.map((name) => findPicture(about.choices, name));
  const label = found.map((picture, index) => (picture ? pictureLabel(picture) : asText(names[index]))).join(" and ");
  const pictures = found.filter((picture) => picture !== undefined).map(pictureValue);
  return pictures.length > 0 ? { value, label, pictures } : { value, label };
}

/** @type {(studio: Studio, option: Option) => Element} */
export function pictureOf({ engine }, { sample, drawings, pictures, letters, icon: iconName = "picture" }) {
  if (sample) return thumbnail(engine, sample);
  const images =
    drawings?.map((svg) => element("img", { alt: "", src: `data:image/svg+xml,${encodeURIComponent(svg)}` })) ??
    pictures?.map((name) => builtInPicture(engine, name));
  if (images) return images.length > 1 ? element("span", { class: "tile-pair" }, ...images) : images[0];
  return letters ? element("span", { class: "tile-letters" }, letters) : icon(iconName);
}

/** @type {(studio: Studio, option: Option) => HTMLElement} */
export function framedPicture(studio, option) {
  const frame = element("span", { class: "tile-picture" }, pictureOf(studio, option));
  if (option.tint) {
    frame.classList.add("is-tinted");
    frame.style.setProperty("--tint", option.tint);
  }
  return frame;
}
