// The canvas, its size and its WebGL context.

/** @typedef {import("./program.js").Program} Program */

export const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));

/**
 * Covers the page with a sentence, or with none uncovers it.
 * @param {string} sentence
 */
export function say(sentence) {
  message.textContent = sentence;
  message.hidden = !sentence;
}

export class Display {
  width = Math.max(1, canvas.clientWidth);
  height = Math.max(1, canvas.clientHeight);
  /** @param {boolean} _full */
  #reportFullScreen = (_full) => {};

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    // Some browsers give the true name only to this extension, and others warn against it.
    const name = gl.getParameter(gl.RENDERER);
    const debug = name.startsWith("WebKit") ? gl.getExtension("WEBGL_debug_renderer_info") : null;
    /** @type {string} */
    this.device = debug ? gl.getParameter(debug.UNMASKED_RENDERER_WEBGL) : name;
  }

  /** Null in a browser without WebGL2. */
  static open() {
    // The renderer has framebuffers of its own for depth and for smooth edges.
    const gl = canvas.getContext("webgl2", { antialias: false, alpha: false, depth: false });
    return gl && new Display(gl);
  }

  get density() {
    return devicePixelRatio;
  }

  /**
   * @param {Program} program
   * @param {() => void} wake
   */
  listen(program, wake) {
    new ResizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      if (width >= 1 && height >= 1 && (width !== this.width || height !== this.height)) {
        this.width = width;
        this.height = height;
        program.resize(width, height);
        wake();
      }
    }).observe(canvas);
    canvas.addEventListener("webglcontextlost", (event) => {
      // This asks for it back.
      event.preventDefault();
      say("The browser has taken the picture away. If it does not come back, reload the page.");
    });
    canvas.addEventListener("webglcontextrestored", () => {
      say("");
      program.restore();
      wake();
    });
    this.#reportFullScreen = (full) => {
      program.fullScreen(full);
      wake();
    };
    document.addEventListener("fullscreenchange", () =>
      this.#reportFullScreen(document.fullscreenElement !== null),
    );
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  setPixels(width, height) {
    canvas.width = width;
    canvas.height = height;
  }

  /** @param {boolean} wanted */
  async setFullScreen(wanted) {
    try {
      // A later task, so that the program is not called from inside its own frame.
      await null;
      await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      this.#reportFullScreen(Boolean(document.fullscreenElement));
    }
  }

  /** The count lets a test or a benchmark see when a picture was drawn. */
  shown() {
    canvas.dataset.drawn = String(Number(canvas.dataset.drawn ?? 0) + 1);
  }
}
