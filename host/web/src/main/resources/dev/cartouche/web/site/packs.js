// Fetches the site's packs, with one progress bar for all that are on their way.

/** @typedef {{file: string, size: number}} Pack */
/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */

const FALLBACKS = "dev/cartouche/core/font/fallback/";

const bar = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
let busy = 0;
let expected = 0;
let received = 0;

/**
 * Shows the bar for as long as some work takes.
 * @template T
 * @param {Promise<T>} work
 */
export async function whileLoading(work) {
  busy++;
  bar.hidden = false;
  try {
    return await work;
  } finally {
    if (--busy === 0) {
      bar.hidden = true;
      bar.value = expected = received = 0;
    }
  }
}

/**
 * A pack is gzip of a line of names and lengths, and then the files.
 * @param {Pack} pack
 * @param {() => void} [moved] called as each part arrives
 * @returns {Promise<Files>}
 */
export function fetchPack(pack, moved) {
  expected += pack.size;
  const counter = new TransformStream({
    transform(part, next) {
      received += part.length;
      // The last tenth is the start of the program.
      bar.value = (0.9 * received) / expected;
      moved?.();
      next.enqueue(part);
    },
  });
  return unpack(pack.file, counter);
}

/**
 * Finds the page's files. A fallback typeface is fetched when it is first asked for: it is empty
 * while on its way, and missing if it could not be had, until the browser is online again.
 * @param {Files} files
 * @param {() => void} arrived
 */
export function withFallbacks(files, arrived) {
  const folder = new TextDecoder().decode(files.get(FALLBACKS));
  /** @type {Set<string>} */
  const failed = new Set();
  addEventListener("online", () => {
    failed.clear();
    arrived();
  });
  return {
    get(/** @type {string} */ name) {
      if (name.startsWith(FALLBACKS) && !files.has(name) && !failed.has(name)) {
        files.set(name, new Uint8Array(0));
        unpack(`${folder}${name.slice(FALLBACKS.length)}.bin`, new TransformStream())
          .then((pack) => files.set(name, [...pack.values()][0]))
          .catch((error) => {
            console.warn(error);
            files.delete(name);
            failed.add(name);
          })
          .then(arrived);
      }
      return files.get(name);
    },
  };
}

/**
 * @param {string} file
 * @param {TransformStream} counter
 */
async function unpack(file, counter) {
  const response = await fetch(file);
  if (!response.ok || !response.body) {
    throw new Error(`the site answered ${response.status}`);
  }
  const stream = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  /** @type {Files} */
  const files = new Map();
  for (const [name, length] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    files.set(name, bytes.subarray(at, at + length));
    at += length;
  }
  return files;
}
