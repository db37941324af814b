// Runs before any script of either page, and times both alike. Times are in milliseconds.
(() => {
  const HEARTBEAT = 5;
  /** A ball is in the air for about this long. */
  const FLIGHT = 1000 / 3;
  /** A frame with fewer meshes than the level has tubes is not yet the level. */
  const TUBES = 14;
  const GL = WebGL2RenderingContext.prototype;
  const { drawElements, drawElementsInstanced, readPixels } = GL;
  const pixel = new Uint8Array(4);

  /** @type {{held: number, waited: number, whole: number}[]} */
  let frames = [];
  /** @type {{length: number, end: number}[]} */
  const stalls = [];
  let waited = 0;
  let meshes = 0;
  let firstPictureAt = 0;
  let firstFrameAt = 0;

  const pause = (/** @type {number} */ millis) => new Promise((done) => setTimeout(done, millis));
  const canvas = () => document.querySelector("canvas");

  // These two are put back after the first frame, so as to cost nothing.
  GL.drawElements = function (...values) {
    meshes++;
    drawElements.apply(this, values);
  };
  GL.drawElementsInstanced = function (...values) {
    meshes += values[4];
    drawElementsInstanced.apply(this, values);
  };

  GL.readPixels = function (/** @type {unknown[]} */ ...values) {
    const began = performance.now();
    Reflect.apply(readPixels, this, values);
    waited += performance.now() - began;
  };

  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (callback) =>
    request((now) => {
      const before = canvas()?.dataset.drawn;
      waited = meshes = 0;
      const began = performance.now();
      callback(now);
      const held = performance.now() - began;
      const gl = canvas()?.dataset.drawn !== before && canvas()?.getContext("webgl2");
      if (gl) {
        Reflect.apply(readPixels, gl, [0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel]);
        frames.push({ held, waited, whole: performance.now() - began });
        firstPictureAt ||= performance.now();
        if (!firstFrameAt && meshes >= TUBES) {
          firstFrameAt = performance.now();
          Object.assign(GL, { drawElements, drawElementsInstanced });
          // This marks the moment among the server's requests.
          fetch("first-frame");
        }
      }
    });

  /**
   * Runs in a worker, whose timer is late for as long as the game is busy.
   * @param {number} period
   */
  function reportStalls(period) {
    const channel = new BroadcastChannel("stalls");
    let last = performance.now();
    setInterval(() => {
      const now = performance.now();
      if (now - last > 2 * period) {
        channel.postMessage({ length: now - last, end: performance.timeOrigin + now });
      }
      last = now;
    }, period);
  }

  const channel = new BroadcastChannel("stalls");
  channel.onmessage = ({ data }) => stalls.push(data);
  globalThis.Worker = class extends Worker {
    /**
     * @param {string | URL} address
     * @param {WorkerOptions} [options]
     */
    constructor(address, options) {
      const source = `import ${JSON.stringify(address)}; (${reportStalls})(${HEARTBEAT});`;
      super(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), options);
    }
  };

  /** @param {string} id */
  async function region(id) {
    for (;;) {
      const found = document.querySelector(`[data-region="${id}"]`);
      if (found instanceof HTMLElement) {
        return found.dataset;
      }
      await pause(100);
    }
  }

  /** @param {DOMStringMap} target */
  function tap(target) {
    const place = { clientX: Number(target.pickX), clientY: Number(target.pickY) };
    for (const type of ["pointerdown", "pointerup"]) {
      canvas()?.dispatchEvent(new PointerEvent(type, { pointerType: "touch", ...place }));
    }
  }

  const probe = {
    async firstFrame() {
      while (!firstFrameAt) {
        await pause(100);
      }
      return firstFrameAt;
    },

    firstPicture: () => firstPictureAt,

    pixels: () => `${canvas()?.width}x${canvas()?.height}`,

    /** @param {number} millis */
    async watch(millis) {
      frames = [];
      await pause(millis);
      return frames;
    },

    /**
     * Sends a ball from the first tube to the last, and back by undoing that.
     * @param {number} times
     */
    async throwToAndFro(times) {
      const [first, last, undo] = await Promise.all(["tube-0", "tube-13", "undo"].map(region));
      const seen = new Set([last.value]);
      const watcher = setInterval(() => seen.add(last.value), 50);
      frames = [];
      for (let time = 0; time < times; time++) {
        for (const targets of [[first, last], [undo]]) {
          targets.forEach(tap);
          await pause(FLIGHT);
        }
      }
      clearInterval(watcher);
      if (seen.size < 2) {
        throw new Error("No ball reached the last tube");
      }
      return frames;
    },

    longestStall() {
      const later = stalls.filter(({ end }) => end > performance.timeOrigin + firstPictureAt);
      return Math.max(2 * HEARTBEAT, ...later.map(({ length }) => length));
    },
  };
  Object.assign(globalThis, { probe });
})();
