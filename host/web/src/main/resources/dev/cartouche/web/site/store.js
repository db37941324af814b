// This site's part of the browser's storage. Sites on one host share it, so names carry the path.
const PREFIX = `cartouche:${new URL(".", location.href).pathname}:`;

/**
 * Gives a whole number as a BigInt, which keeps all 64 bits of it.
 * @param {string} _name
 * @param {unknown} value
 * @param {{source?: string}} [context]
 */
function exactly(_name, value, context) {
  const written = typeof value === "number" ? (context?.source ?? String(value)) : "";
  const whole = /^-?\d+$/.test(written) ? BigInt(written) : null;
  return whole !== null && BigInt.asIntN(64, whole) === whole ? whole : value;
}

// A browser that refuses storage throws at any use of it. The first write tells the player.
export const store = {
  /** @param {string} name */
  read(name) {
    try {
      return localStorage.getItem(PREFIX + name);
    } catch {
      return null;
    }
  },

  /**
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    try {
      localStorage.setItem(PREFIX + name, text);
      return "";
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError"
        ? "this browser's storage is full"
        : "this browser does not let the site store anything";
    }
  },

  /** @param {string} name */
  remove(name) {
    localStorage.removeItem(PREFIX + name);
  },

  names() {
    try {
      return Object.keys(localStorage)
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length));
    } catch {
      return [];
    }
  },

  /** @param {string} json */
  parse(json) {
    try {
      return JSON.parse(json, exactly);
    } catch {
      return null;
    }
  },

  /** @param {string} text */
  quote(text) {
    return JSON.stringify(text);
  },

  /** @param {Uint8Array} bytes */
  decode(bytes) {
    return new TextDecoder().decode(bytes);
  },

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
  },
};
