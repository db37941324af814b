// Tells a desktop player how to install the site's games.

const element = (/** @type {string} */ id) =>
  /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Returns what to tell of each change of game, since the button shows only on the shelf.
 * @param {boolean} nothingElse whether no game here plays in a browser
 */
export function offerInstalling(nothingElse) {
  const dialog = /** @type {HTMLDialogElement} */ (element("install"));
  const address = new URL(".", location.href).href;
  element("address").textContent = address;
  // Cartouche takes only https and loopback, which is a browser's own rule for a secure page.
  element("by-address").hidden = element("copy").hidden = !isSecureContext;
  element("copy").addEventListener("click", async () => {
    await navigator.clipboard.writeText(address);
    element("copy").textContent = "Copied";
  });
  element("offer").addEventListener("click", () => dialog.showModal());
  // The console would take every key for itself.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("close", () => element("offer").blur());
  if (nothingElse || location.hash === "#install") {
    dialog.showModal();
  }
  return (/** @type {string} */ id) => {
    element("offer").hidden = Boolean(id);
  };
}
