// Gamepads, which a page must poll for as long as one is plugged in.

// In the order of the standard mapping. The sticks' own buttons have no name.
const BUTTONS = "a b x y lb rb lt rt back start   up down left right guide".split(" ");

/**
 * @param {import("./program.js").Program} program
 * @param {() => void} wake
 */
export function listenToGamepads(program, wake) {
  /** @type {Map<number, string>} */
  const seen = new Map();
  let polling = false;

  function poll() {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    for (const pad of pads) {
      const pulls = pad.buttons.map((button) => button.value);
      const state = [pulls, pad.axes].join();
      if (state !== seen.get(pad.index)) {
        seen.set(pad.index, state);
        for (const [index, pull] of pulls.entries()) {
          program.padButton(pad.index, BUTTONS[index] ?? "", pull);
        }
        const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] = pad.axes;
        program.padStick(pad.index, "left", leftX, leftY);
        program.padStick(pad.index, "right", rightX, rightY);
        wake();
      }
    }
    polling = pads.length > 0;
    if (polling) {
      requestAnimationFrame(poll);
    }
  }

  addEventListener("gamepadconnected", () => polling || poll());
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    seen.delete(gamepad.index);
    program.padGone(gamepad.index);
    wake();
  });
}
