// Loads the console, joins it to the browser, and gives it frames.
import { Display, say } from "./display.js";
import { listenToGamepads } from "./gamepads.js";
import { Games } from "./games.js";
import { followHistory, requested } from "./history.js";
import { offerInstalling } from "./install.js";
import { listenToKeys } from "./keys.js";
import { Mirror } from "./mirror.js";
import { fetchPack, whileLoading, withFallbacks } from "./packs.js";
import { listenToPointers } from "./pointers.js";
import { Sounds } from "./sounds.js";
import { store } from "./store.js";
import { load } from "./teavm.js";

/** @typedef {import("./program.js").Program} Program */
/** @typedef {import("./packs.js").Pack} Pack */

// The smallest module that needs what the programs do: a struct type, and a try_table.
const SAMPLE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 2, 95, 0, 96, 0, 0, 3, 2, 1, 1, 10, 8, 1, 6, 0, 31, 64, 0, 11,
  11,
]);
const TOO_OLD = "These games need a newer browser, with";
const LARGEST_FILE = 8 << 20;
// A screen reader's finger, which no real one's number will match.
const READER = -7;

const siteText = document.getElementById("site")?.textContent ?? "";
/** @type {{console: Pack, fonts: Pack, games: (import("./games.js").Game & {opens: string[]})[]}} */
const site = JSON.parse(siteText);

/** @type {Program | undefined} */
let running;
let nap = 0;
let due = false;

function wake() {
  clearTimeout(nap);
  if (!due) {
    due = true;
    requestAnimationFrame(frame);
  }
}

/** @param {number} now */
function frame(now) {
  due = false;
  try {
    const rest = running?.frame(now);
    if (rest === 0) {
      wake();
    } else if (rest) {
      nap = setTimeout(wake, rest);
    }
  } catch (error) {
    running = undefined;
    stop("Cartouche has stopped", error);
  }
}

/**
 * @param {string} what
 * @param {unknown} error
 */
function stop(what, error) {
  console.error(error);
  say(`${what} (${error instanceof Error ? error.message : error}). Reload the page to try again.`);
}

/**
 * @param {Program} program
 * @param {File | undefined} file
 * @param {"drop" | "pick"} how
 */
async function openFile(program, file, how) {
  if (file) {
    try {
      program[how](file.name, new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer()));
    } catch {
      program.tell(`${file.name} could not be read.`);
    }
    wake();
  }
}

/** @param {Program} program */
function listenToPage(program) {
  const focus = () => {
    program.focus(!document.hidden && document.hasFocus());
    wake();
  };
  addEventListener("focus", focus);
  addEventListener("blur", focus);
  document.addEventListener("visibilitychange", () => {
    program.focus(!document.hidden);
    // A hidden page gets no frames, and its last move may still be on its way to be saved.
    for (const delay of document.hidden ? [0, 50, 500] : []) {
      setTimeout(() => program.exchange(), delay);
    }
    wake();
  });
  addEventListener("pagehide", () => program.exchange());
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFile(program, event.dataTransfer?.files[0], "drop");
  });
}

/** @param {Program} program */
function filePicker(program) {
  // It has no list of endings, since iOS greys out those that it does not know.
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  let askedByGame = false;
  input.addEventListener("change", async () => {
    await openFile(program, input.files?.[0], askedByGame ? "pick" : "drop");
    input.value = "";
  });
  document.body.append(input);
  return (/** @type {boolean} */ forGame) => {
    askedByGame = forGame;
    input.click();
  };
}

function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
}

async function start() {
  const showOffer = offerInstalling(site.games.length === 0);
  if (site.games.length === 0) {
    say("The games here are for desktops only.");
    return;
  }
  if (!globalThis.WebAssembly?.validate(SAMPLE)) {
    say(`${TOO_OLD} WebAssembly GC and exceptions: Chrome 137, Firefox 135, Safari 18.4 or later.`);
    return;
  }
  const fonts = fetchPack(site.fonts);
  const games = new Games(site.games, fonts, wake);
  const first = requested();
  first.id ||= site.games.length === 1 ? site.games[0].id : "";
  games.expect(first.id);
  showOffer(first.id);
  const packs = await Promise.all([fetchPack(site.console), fonts]);
  const files = new Map(packs.flatMap((pack) => [...pack]));
  const cartoucheFiles = withFallbacks(files, () => {
    running?.repaint();
    wake();
  });
  Object.assign(globalThis, { cartoucheFiles });
  const wasm = /** @type {Uint8Array} */ (files.get("program.wasm"));
  const loading = load(wasm);
  // These two hold this thread, so they come once the compiler and the worker have their work.
  const display = Display.open();
  const sounds = new Sounds();
  if (!display) {
    say(`${TOO_OLD} WebGL2 turned on.`);
    return;
  }
  const program = /** @type {Program} */ ((await loading).exports);
  const title = document.title;
  const record = followHistory(program, wake);
  program.open({
    site: siteText,
    display,
    store,
    games,
    sounds,
    mirror: new Mirror((x, y) => {
      program.finger("DOWN", READER, x, y);
      program.finger("UP", READER, x, y);
      wake();
    }),
    playing(/** @type {string} */ id, /** @type {string} */ name) {
      document.title = name || title;
      record(id);
      showOffer(id);
    },
    vibrate: (/** @type {ArrayLike<number>} */ millis) => navigator.vibrate?.(Array.from(millis)),
    pickFile: filePicker(program),
    language: navigator.language,
    today,
  });
  if (first.id) {
    program.play(first.id, first.level, first.seed);
  }
  display.listen(program, wake);
  listenToPointers(program, wake);
  listenToKeys(program, wake);
  listenToGamepads(program, wake);
  listenToPage(program);
  running = program;
  wake();
}

try {
  await whileLoading(start());
  // Fetching the whole site for offline play must not hold up the first game.
  setTimeout(() => running && navigator.serviceWorker?.register("sw.js").catch(console.warn), 2000);
} catch (error) {
  stop("Cartouche could not be loaded", error);
}
