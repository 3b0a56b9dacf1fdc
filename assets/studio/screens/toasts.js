// Passing messages at the foot of the screen.

import { button, byId, element, fill } from "../viewer/dom.js";
import { iconButton } from "../viewer/icons.js";

const SHOWN_MILLISECONDS = 8000;

/** An offer to undo must go as soon as there is something newer that it would undo instead. */
export function dismissToast() {
  fill(byId("toasts"));
}

/** @type {(message: string, action?: { label: string, run: () => unknown }) => void} */
export function tell(message, action) {
  const toast = element("div", { class: "toast" }, element("span", {}, message));
  const close = () => toast.remove();
  if (action) {
    const act = button({}, action.run, action.label);
    act.addEventListener("click", close);
    toast.append(act);
  }
  toast.append(iconButton("close", "Dismiss", close));
  fill(byId("toasts"), toast);
  setTimeout(() => {
    if (!toast.matches(":hover, :focus-within")) close();
  }, SHOWN_MILLISECONDS);
}
