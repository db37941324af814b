package dev.cartouche.desktop.cli;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.host.JarInfo;
import dev.cartouche.core.machine.Launch;
import dev.cartouche.core.machine.Machine;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.desktop.window.Size;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.process.Diagnostics;
import dev.cartouche.runtime.store.FileRefusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What there is to see without a display: a picture of the shelf and one of each game. */
record OffscreenTour(Library library, CommonOptions options) {
  /** Long enough for a first screen to finish arriving. */
  private static final int SETTLING_TICKS = 90;

  /** Returns whether every game started, other than those that need permission first. */
  boolean run() {
    for (Entry entry : library.catalog().entries()) {
      if (entry.state() == JarInfo.State.REFUSED) {
        Terminal.say(entry.fileName() + " is left out. " + entry.reason());
      }
    }
    boolean allStarted = true;
    try (OffscreenHost offscreen =
        new OffscreenHost(library, options, options.overrides(), Diagnostics.NONE, true)) {
      photograph(offscreen, "shelf");
      for (Entry entry : library.catalog().ready()) {
        String id = entry.cartridge().id();
        try {
          offscreen.machine().host().notice().dismiss();
          offscreen.machine().start(Launch.of(id));
          photograph(offscreen, "cartridge-" + id);
          if (offscreen.machine().host().question().isPresent()) {
            Terminal.say(
                entry.fileName()
                    + " needs full access, so it was not started; 'cartouche run "
                    + id
                    + "' runs it without asking.");
          }
        } catch (Refusal refusal) {
          Terminal.say(refusal.getMessage());
          allStarted = false;
        }
      }
    }
    return allStarted;
  }

  private void photograph(OffscreenHost offscreen, String name) {
    Machine machine = offscreen.machine();
    machine.advance(SETTLING_TICKS);
    List<Drawing> layers = machine.picture();
    Optional<String> failure = machine.failure();
    if (failure.isPresent()) {
      throw new Refusal(failure.get());
    }
    Size size = options.size().orElse(Size.UPRIGHT);
    Path file = library.folders().screenshots().resolve(name + ".png");
    try {
      offscreen.shoot(layers, size.width(), size.height(), file);
    } catch (IOException e) {
      throw new FileRefusal("Could not write " + file, e);
    }
    Terminal.print(file.toString());
  }
}
