// The site's games: their workers and their covers.
import { canvas } from "./display.js";
import { fetchPack, whileLoading } from "./packs.js";

/** @typedef {import("./packs.js").Files} Files */
/** @typedef {import("./packs.js").Pack & {id: string, name: string, cover: string}} Game */

const LONGEST_COVER_SIDE = 1024;
const NO_PACKETS = new Uint8Array(0);

class GameWorker {
  /** Why it has ended by itself, or nothing. */
  failure = "";
  /** @type {Uint8Array[]} */
  #incoming = [];
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #loaded = () => {};

  /**
   * @param {Game} game
   * @param {Promise<Files>} fonts
   */
  constructor(game, fonts) {
    whileLoading(
      new Promise((resolve) => {
        this.#loaded = () => resolve(null);
      }),
    );
    this.#worker.onmessage = ({ data }) => {
      if (typeof data === "string") {
        this.#fail(data);
      } else {
        this.#incoming.push(data);
        this.#loaded();
      }
    };
    this.#worker.onerror = (event) => this.#fail(event.message || "its worker could not be loaded");
    Promise.all([fonts, fetchPack(game, () => this.#incoming.push(NO_PACKETS))]).then(
      ([typefaces, files]) => this.#worker.postMessage(new Map([...files, ...typefaces])),
      (error) => this.#fail(`it could not be downloaded (${error.message})`),
    );
  }

  /** @param {Uint8Array} packets */
  send(packets) {
    this.#worker.postMessage(packets);
  }

  poll() {
    return this.#incoming.shift() ?? null;
  }

  close() {
    this.#worker.terminate();
    this.#loaded();
  }

  /** @param {string} cause */
  #fail(cause) {
    this.failure ||= cause;
    this.close();
  }
}

export class Games {
  #games;
  #fonts;
  #wake;
  /** @type {Map<string, ImageData | null>} */
  #covers = new Map();
  /** @type {Map<string, GameWorker>} */
  #early = new Map();

  /**
   * @param {Game[]} games
   * @param {Promise<Files>} fonts
   * @param {() => void} wake asks for a frame
   */
  constructor(games, fonts, wake) {
    this.#games = new Map(games.map((game) => [game.id, game]));
    this.#fonts = fonts;
    this.#wake = wake;
  }

  /**
   * Begins loading a game that is about to be started, if the site has it.
   * @param {string} id
   */
  expect(id) {
    if (this.#games.has(id)) {
      this.#early.set(id, this.start(id));
    }
  }

  /** @param {string} id */
  start(id) {
    const early = this.#early.get(id);
    this.#early.delete(id);
    return early ?? new GameWorker(/** @type {Game} */ (this.#games.get(id)), this.#fonts);
  }

  /**
   * The pixels are given once, when they have come.
   * @param {string} id
   */
  cover(id) {
    // A page that opens on a game seldom shows its splash, and should not fetch a cover for it.
    if (!canvas.dataset.drawn) {
      return null;
    }
    const pixels = this.#covers.get(id);
    this.#covers.set(id, null);
    const address = this.#games.get(id)?.cover;
    if (pixels === undefined && address) {
      decode(address).then((decoded) => {
        this.#covers.set(id, decoded);
        this.#wake();
      }, console.warn);
    }
    return pixels ?? null;
  }
}

/** @param {string} address */
async function decode(address) {
  const picture = await createImageBitmap(await (await fetch(address)).blob());
  const scale = Math.min(1, LONGEST_COVER_SIDE / Math.max(picture.width, picture.height));
  const width = Math.ceil(picture.width * scale);
  const height = Math.ceil(picture.height * scale);
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  pen?.drawImage(picture, 0, 0, width, height);
  return pen?.getImageData(0, 0, width, height) ?? null;
}
