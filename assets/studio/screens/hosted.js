// What the page does only on the web: it installs for use offline, and asks the browser not to drop its storage.

import { tell } from "./toasts.js";

let hasAsked = false;

/** Some browsers put the question to the user, so it waits until there is work to keep. */
export function askToKeepStorage() {
  if (hasAsked || location.protocol === "file:") return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** Only the hosted page has a manifest, and web/site/service-worker.js beside it. */
export function installForOffline() {
  const { serviceWorker } = navigator;
  if (!document.querySelector('link[rel="manifest"]') || !serviceWorker) return;
  // An open page needs no more files, so it is left to finish its work as it is.
  let isInstalled = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    if (isInstalled) tell("A new mazepress is ready. It starts the next time that you open this page.");
    isInstalled = true;
  });
  // A private window may refuse, and the page then works as before while there is a network.
  serviceWorker
    .register("service-worker.js", { updateViaCache: "none" })
    .then((registration) => registration.update())
    .catch(() => {});
}
