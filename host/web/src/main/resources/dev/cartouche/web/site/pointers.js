// Fingers, the mouse, a pen and the wheel.
import { canvas } from "./display.js";

const PHASES = /** @type {const} */ ([
  ["pointerdown", "DOWN"],
  ["pointermove", "MOVE"],
  ["pointerup", "UP"],
  ["pointercancel", "CANCEL"],
]);
// A notch of the wheel in pixels, in lines and in pages.
const NOTCH = [100, 3, 1];
// The bit of the left, middle and right buttons in an event's `buttons`.
const BUTTON_BITS = [1, 4, 2];

/**
 * @param {import("./program.js").Program} program
 * @param {() => void} wake
 */
export function listenToPointers(program, wake) {
  for (const [type, phase] of PHASES) {
    canvas.addEventListener(type, (event) => {
      const { offsetX: x, offsetY: y, button } = event;
      if (event.pointerType === "touch") {
        program.finger(phase, event.pointerId, x, y);
      } else if (phase === "CANCEL") {
        // Losing the focus is what cancels a mouse's drag.
        program.focus(false);
        program.focus(true);
      } else if (button < 0) {
        program.mouseMove(x, y);
      } else {
        // A second button comes as a move, so the phase cannot tell down from up.
        program.mouseButton(button, (event.buttons & BUTTON_BITS[button]) !== 0, x, y);
      }
      if (phase === "DOWN" && event.isTrusted) {
        canvas.setPointerCapture(event.pointerId);
      }
      if (phase !== "MOVE") {
        program.exchange();
      }
      wake();
    });
  }
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") {
      program.mouseLeave();
      wake();
    }
  });
  const turn = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    const notches = -event.deltaY / NOTCH[event.deltaMode];
    // A trackpad's pinch comes as the wheel with Control held.
    if (event.ctrlKey) {
      program.pinch(Math.exp(Math.max(-0.25, Math.min(0.25, notches))));
    } else if (notches !== 0) {
      program.wheel(event.offsetX, event.offsetY, notches);
    }
    wake();
  };
  canvas.addEventListener("wheel", turn, { passive: false });
  // A long press would bring a menu, and Safari zooms whatever the page's style says.
  for (const type of ["contextmenu", "gesturestart", "dblclick"]) {
    canvas.addEventListener(type, (event) => event.preventDefault());
  }
}
