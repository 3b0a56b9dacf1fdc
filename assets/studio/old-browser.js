// Tells a browser that is too old for the studio so, in place of a splash that never ends.
// It is no module and uses no newer syntax, since such a browser must be able to run it.

function sayTooOld() {
  const message = document.getElementById("splash-message");
  if (!message) return;
  message.setAttribute("data-too-old", "");
  message.textContent =
    "This browser is too old for mazepress. Update it, or use Chrome or Edge 108, Firefox 113, Safari 16.4 or later. An iPad needs iPadOS 16.4 or later.";
}

/** @param {ErrorEvent} event */
function noticeUnreadableScript(event) {
  if (event.error instanceof SyntaxError) sayTooOld();
}

// These are the newest things that the studio cannot do without.
if (!("DecompressionStream" in window && "HTMLDialogElement" in window && CSS.supports("height", "1dvh"))) sayTooOld();
window.addEventListener("error", noticeUnreadableScript);
