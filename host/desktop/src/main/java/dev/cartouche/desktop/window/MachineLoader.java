package dev.cartouche.desktop.window;

import dev.cartouche.desktop.render.GlyphFields;
import dev.cartouche.desktop.render.Quality;
import dev.cartouche.runtime.Launch;
import dev.cartouche.runtime.Setting;
import dev.cartouche.runtime.Tuner;
import dev.cartouche.runtime.machine.Machine;
import dev.cartouche.runtime.process.Diagnostics;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/**
 * Reads the library, makes the machine and has it draw once, on a second thread, while the first
 * starts the graphics driver. What went wrong there is thrown by whichever method next waits.
 */
final class MachineLoader implements AutoCloseable {
  /** What the settings ask of the window. */
  record Wishes(Size size, Quality quality) {}

  private final CompletableFuture<Wishes> wishes = new CompletableFuture<>();
  private final CompletableFuture<Machine> machine = new CompletableFuture<>();

  MachineLoader(Machine.Setup setup, Optional<Launch> launch, Diagnostics diagnostics) {
    new Thread(() -> prepare(setup, launch, diagnostics), "prelude").start();
  }

  /** Ask before opening a window, so that a refusal opens none. */
  Wishes wishes() {
    return await(wishes);
  }

  /** The machine, which belongs to the calling thread from then on. */
  Machine machine() {
    return await(machine);
  }

  @Override
  public void close() {
    machine.handle((made, failure) -> Optional.ofNullable(made)).join().ifPresent(Machine::close);
  }

  private void prepare(Machine.Setup setup, Optional<Launch> launch, Diagnostics diagnostics) {
    Machine made = null;
    try {
      setup.library().refresh();
      made = new Machine(setup);
      made.diagnose(diagnostics);
      launch.ifPresent(made::start);
      Tuner tuner = made.host().tuner();
      wishes.complete(
          new Wishes(
              WindowSettings.rememberedSize(tuner).orElse(Size.UPRIGHT),
              Quality.named(tuner.get(Setting.QUALITY))));
      // A game must not begin before the window's true size is known.
      if (launch.isEmpty()) {
        made.advance(0);
        Natives.load();
        GlyphFields.prepare(made.picture());
      }
      machine.complete(made);
    } catch (RuntimeException | Error failure) {
      try (Machine unused = made) {
        wishes.completeExceptionally(failure);
      } finally {
        machine.completeExceptionally(failure);
      }
    }
  }

  private static <T> T await(CompletableFuture<T> result) {
    try {
      return result.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
