// Gives a game an entry in the history, so that Back leaves it for the shelf.

/** The game that the address names, if any. */
export function requested() {
  const query = new URLSearchParams(location.search);
  const read = (/** @type {string} */ name) => query.get(name)?.trim() ?? "";
  return { id: read("play").toLowerCase(), level: read("level"), seed: read("seed") };
}

/**
 * Returns what to tell of each change of game, with no id for the shelf.
 * @param {import("./program.js").Program} program
 * @param {() => void} wake
 */
export function followHistory(program, wake) {
  let playing = "";
  let goingBack = false;

  function align() {
    const entry = history.state?.game ?? "";
    if (goingBack || entry === playing) {
      return;
    }
    const address = requested().id === playing ? location.search : `?play=${playing}`;
    if (!playing) {
      goingBack = true;
      history.back();
    } else if (entry) {
      history.replaceState({ game: playing }, "", address);
    } else {
      history.replaceState(null, "", location.pathname);
      history.pushState({ game: playing }, "", address);
    }
  }

  addEventListener("popstate", () => {
    const { id, level, seed } = requested();
    if (goingBack) {
      goingBack = false;
      align();
    } else if (id) {
      program.play(id, level, seed);
    } else {
      program.leave();
    }
    wake();
  });

  return (/** @type {string} */ id) => {
    playing = id;
    align();
  };
}
