// Runs one game. The page posts the game's files, and then packets of the wire.
import { load } from "./teavm.js";

/**
 * What GameWorker publishes.
 * @typedef {object} Game
 * @property {(packets: Uint8Array) => void} receive
 * @property {() => boolean} hasWork
 * @property {() => void} work
 */

/** @type {{cartoucheFiles?: {get(name: string): unknown}, cartoucheGame?: Game}} */
const shared = /** @type {object} */ (globalThis);

const FALLBACKS = "dev/cartouche/core/font/fallback/";

/** @type {Promise<Game> | undefined} */
let started;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let idle;

/**
 * A game measures text in the middle of a step, and must get the same widths as on a desktop, so it
 * waits for a fallback typeface's metrics. The page fetches the outlines.
 * @param {string} address
 */
function fetchNow(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
    const font = new Uint8Array(request.response);
    // TrueType starts 0, 1. A host may answer for a missing file with a page.
    return request.status === 200 && font[1] === 1 ? font : undefined;
  } catch (error) {
    console.warn(error);
    return undefined;
  }
}

/** @param {Map<string, Uint8Array | undefined>} files */
async function start(files) {
  const program = files.get("program.wasm");
  if (!program) {
    throw new Error("The game's pack has no program");
  }
  shared.cartoucheFiles = {
    get(name) {
      if (name.startsWith(FALLBACKS) && !files.has(name)) {
        const folder = new TextDecoder().decode(files.get(FALLBACKS));
        files.set(name, fetchNow(`../${folder}${name.slice(FALLBACKS.length)}.metrics.bin`));
      }
      return files.get(name);
    },
  };
  (await load(program)).exports.main([]);
  return /** @type {Game} */ (shared.cartoucheGame);
}

/**
 * Acts once the game has loaded, and then plans one background job. Its timer queues behind any
 * message that has already come, and that message puts it off.
 * @param {(game: Game) => void} action
 */
function withGame(action) {
  started
    ?.then((game) => {
      clearTimeout(idle);
      action(game);
      if (game.hasWork()) {
        idle = setTimeout(() => withGame(() => game.work()));
      }
    })
    .catch((cause) => {
      // After a trap nothing in the program can be trusted, so it is never called again.
      postMessage(String(cause));
      close();
    });
}

addEventListener("message", ({ data }) => {
  if (started) {
    withGame((game) => game.receive(data));
  } else {
    started = start(data);
    withGame(() => {});
  }
});
