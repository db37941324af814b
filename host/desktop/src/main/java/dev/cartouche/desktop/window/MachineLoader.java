package dev.cartouche.desktop.window;

import dev.cartouche.core.machine.Launch;
import dev.cartouche.core.machine.Machine;
import dev.cartouche.core.settings.Setting;
import dev.cartouche.core.settings.Settings;
import dev.cartouche.render.Quality;
import dev.cartouche.render.Renderer;
import dev.cartouche.runtime.machine.MachineSetup;
import dev.cartouche.runtime.process.Diagnostics;
import dev.cartouche.spi.Data;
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

  MachineLoader(
      MachineSetup setup, Data overrides, Optional<Launch> launch, Diagnostics diagnostics) {
    new Thread(() -> prepare(setup, overrides, launch, diagnostics), "loader").start();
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

  private void prepare(
      MachineSetup setup, Data overrides, Optional<Launch> launch, Diagnostics diagnostics) {
    Machine made = null;
    try {
      setup.library().refresh();
      made = setup.open(overrides, diagnostics);
      launch.ifPresent(made::start);
      Settings settings = made.host().settings();
      wishes.complete(
          new Wishes(
              WindowSettings.rememberedSize(settings).orElse(Size.UPRIGHT),
              Quality.named(settings.get(Setting.QUALITY))));
      // A game must not begin before the window's true size is known.
      if (launch.isEmpty()) {
        made.advance(0);
        Natives.load();
        Renderer.prepareText(made.picture());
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
