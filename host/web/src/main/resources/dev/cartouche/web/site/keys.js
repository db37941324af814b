// Gives the browser's keys the names that the SPI promises.

const NAMED = /^(up|down|left|right|space|enter|escape|backspace|tab|delete|home|end|page.+|f1)$/;
// What these places have on a US keyboard.
const PUNCTUATION = new Map([
  ["Minus", "-"],
  ["Equal", "="],
  ["BracketLeft", "["],
  ["BracketRight", "]"],
  ["Backslash", "\\"],
  ["Semicolon", ";"],
  ["Quote", "'"],
  ["Backquote", "`"],
  ["Comma", ","],
  ["Period", "."],
  ["Slash", "/"],
]);
// With Control held, the rest stay the browser's: reload, new tab and so on.
const SHORTCUTS = /^[zy]$/;

/**
 * Empty for a key that has no name, such as Shift by itself.
 * @param {string} key
 */
function nameOf(key) {
  const name = key === " " ? "space" : key.replace(/^Arrow/, "").toLowerCase();
  return [...name].length === 1 || NAMED.test(name) ? name : "";
}

/**
 * @param {import("./program.js").Program} program
 * @param {() => void} wake
 */
export function listenToKeys(program, wake) {
  const handle = (/** @type {KeyboardEvent} */ event) => {
    const down = event.type === "keydown";
    const name = nameOf(event.key);
    const composing = event.getModifierState("AltGraph");
    const ctrl = (event.ctrlKey || event.metaKey) && !composing;
    const alt = event.altKey && !composing;
    if (!name || (down && ctrl && name.length === 1 && !SHORTCUTS.test(name))) {
      return;
    }
    const place = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1].toLowerCase();
    const position = place ?? PUNCTUATION.get(event.code) ?? name;
    program.key(down, name, position, event.shiftKey, ctrl, alt, event.repeat);
    if (down && !ctrl && [...event.key].length === 1) {
      program.typed(event.key);
    }
    // Alt with an arrow is the browser's Back.
    if (!alt) {
      event.preventDefault();
    }
    program.exchange();
    wake();
  };
  addEventListener("keydown", handle);
  addEventListener("keyup", handle);
}
