// Runs one game. The page posts the game's files, and then packets of the wire.
import { load } from "./teavm.js";

/**
 * What GameWorker publishes.
 * @typedef {object} Game
 * @property {(packets: Uint8Array) => void} receive
 * @property {() => boolean} hasWork
 * @property {() => void} work
 */

/** @type {{cartoucheFiles?: Map<string, Uint8Array>, cartoucheGame?: Game}} */
const shared = /** @type {object} */ (globalThis);

/** @type {Promise<Game> | undefined} */
let started;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let idle;

/** @param {Map<string, Uint8Array>} files */
async function start(files) {
  const program = files.get("program.wasm");
  if (!program) {
    throw new Error("The game's pack has no program");
  }
  shared.cartoucheFiles = files;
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
