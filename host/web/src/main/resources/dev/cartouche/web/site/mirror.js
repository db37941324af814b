// An element over each region, so that a screen reader can name and press it, and a test find it.

/** @type {Record<string, string>} */
const ROLES = { button: "button", piece: "button", dialog: "dialog", label: "note" };
// More new words than this are a new screen, which is better explored than recited.
const MOST_SPOKEN = 8;
// These stay while their words change, and are spoken each time.
const MESSAGES = ["toast", "notice"];

const holder = /** @type {HTMLElement} */ (document.getElementById("regions"));
const spoken = /** @type {HTMLElement} */ (document.getElementById("spoken"));

/**
 * Touching an attribute makes a screen reader start again, so only changes are written.
 * @param {Element} element
 * @param {string} name
 * @param {string} value
 */
function set(element, name, value) {
  if (element.getAttribute(name) !== value) {
    element.setAttribute(name, value);
  }
}

export class Mirror {
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  /** @type {HTMLElement[]} */
  #added = [];
  /** @type {string[]} */
  #news = [];

  /** @param {(x: number, y: number) => void} press */
  constructor(press) {
    // Touches pass through to the canvas, so a click here is a screen reader's.
    holder.addEventListener("click", ({ target }) => {
      const pick = target instanceof HTMLElement && target.matches("[role=button]");
      if (pick && !target.matches("[aria-disabled=true], [aria-hidden=true]")) {
        press(Number(target.dataset.pickX), Number(target.dataset.pickY));
      }
    });
  }

  /**
   * @param {string} id
   * @param {string} role
   * @param {string} label
   * @param {string} value
   * @param {boolean} enabled
   * @param {boolean} covered whether a card is over it
   */
  add(id, role, label, value, enabled, covered) {
    const known = this.#elements.get(id);
    const element = known ?? document.createElement("div");
    const isNews = !known || (MESSAGES.includes(id) && known.textContent !== label);
    if (isNews && !covered && (ROLES[role] !== "button" || MESSAGES.includes(id))) {
      this.#news.push(label.includes(value) ? label : `${label} ${value}`);
    }
    this.#elements.set(id, element);
    this.#added.push(element);
    if (element.textContent !== label) {
      element.textContent = label;
    }
    set(element, "data-region", id);
    set(element, "data-role", role);
    set(element, "data-value", value);
    set(element, "role", ROLES[role]);
    set(element, "aria-label", label);
    set(element, "aria-description", value);
    set(element, "aria-disabled", String(!enabled));
    set(element, "aria-hidden", String(covered));
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   * @param {number} pickX
   * @param {number} pickY
   */
  place(x, y, width, height, pickX, pickY) {
    const element = this.#added[this.#added.length - 1];
    set(element, "style", `left:${x}px;top:${y}px;width:${width}px;height:${height}px`);
    set(element, "data-pick-x", String(pickX));
    set(element, "data-pick-y", String(pickY));
  }

  finish() {
    const kept = new Set(this.#added);
    for (const [id, element] of this.#elements) {
      if (!kept.has(element)) {
        element.remove();
        this.#elements.delete(id);
      }
    }
    // An element that is moved loses the screen reader's cursor, so those in place stay.
    let next = holder.firstChild;
    for (const element of this.#added) {
      if (element === next) {
        next = next.nextSibling;
      } else {
        holder.insertBefore(element, next);
      }
    }
    if (this.#news.length > 0) {
      spoken.textContent = this.#news.slice(0, MOST_SPOKEN).join(". ");
    }
    this.#added = [];
    this.#news = [];
  }
}
