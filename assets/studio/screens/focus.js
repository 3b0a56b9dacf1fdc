// Gives the keyboard's focus back when whatever had it is removed, hidden or switched off.

const REMEMBERED = 20;
const TEXT_BOX = "textarea, input[type=text], input[type=number], input[type=search]";

/** @type {(target: HTMLElement | SVGElement) => boolean} */
function canTakeFocus(target) {
  const isFoldedAway = target.parentElement?.closest("details:not([open]) > :not(summary), dialog:not([open])");
  return target.getClientRects().length > 0 && !isFoldedAway && !target.matches(":disabled, [inert] *");
}

export function keepFocus() {
  /** What has had the focus, the latest first.
   * @type {(HTMLElement | SVGElement)[]} */
  let earlier = [];
  /** False after a press on the background, which takes the focus away on purpose. */
  let isWanted = false;
  let isTouched = false;

  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement || target instanceof SVGElement)) return;
    earlier = [target, ...earlier.filter((other) => other !== target)].slice(0, REMEMBERED);
    isWanted = true;
  });
  addEventListener("pointerdown", ({ target, pointerType }) => {
    isWanted = target instanceof Node && earlier[0]?.contains(target);
    isTouched = pointerType === "touch";
  });

  function recover() {
    const isElsewhere = document.activeElement !== document.body && document.activeElement !== earlier[0];
    if (!isWanted || isElsewhere || canTakeFocus(earlier[0])) return;
    // A text box would bring up the keyboard of a phone.
    const next = earlier.find((target) => canTakeFocus(target) && !(isTouched && target.matches(TEXT_BOX)));
    /** @type {HTMLElement | null} */
    const heading = document.querySelector("[tabindex='-1']:is(h1, h2)");
    (next ?? heading)?.focus({ preventScroll: true });
  }
  const watched = { subtree: true, childList: true, attributeFilter: ["hidden", "disabled", "open", "inert"] };
  // Code that moves the focus itself does so within the frame, and knows better where to.
  new MutationObserver(() => requestAnimationFrame(recover)).observe(document.body, watched);
}
