// Fetches the site's packs, with one progress bar for all that are on their way.

/** @typedef {{file: string, size: number}} Pack */
/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */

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
export async function fetchPack(pack, moved) {
  expected += pack.size;
  const response = await fetch(pack.file);
  if (!response.ok || !response.body) {
    throw new Error(`the site answered ${response.status}`);
  }
  const counter = new TransformStream({
    transform(part, next) {
      received += part.length;
      // The last tenth is the start of the program.
      bar.value = (0.9 * received) / expected;
      moved?.();
      next.enqueue(part);
    },
  });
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
