package dev.cartouche.desktop.cli;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.machine.Machine;
import dev.cartouche.core.settings.Setting;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.desktop.audio.Mixer;
import dev.cartouche.desktop.audio.WavRecorder;
import dev.cartouche.desktop.gl.GlSurface;
import dev.cartouche.desktop.gl.GraphicsException;
import dev.cartouche.desktop.gl.PngFile;
import dev.cartouche.desktop.window.Natives;
import dev.cartouche.desktop.window.Size;
import dev.cartouche.desktop.window.VideoDrivers;
import dev.cartouche.render.Quality;
import dev.cartouche.render.Renderer;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.machine.MachineSetup;
import dev.cartouche.runtime.machine.Timing;
import dev.cartouche.runtime.process.Diagnostics;
import dev.cartouche.runtime.script.ScriptPlayer;
import dev.cartouche.runtime.script.SoundLog;
import dev.cartouche.shelf.HostScreens;
import dev.cartouche.spi.Data;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The console with no window, on a virtual clock. OpenGL is opened only for the first picture. */
final class OffscreenHost implements ScriptPlayer.Stage, AutoCloseable {
  private final Mixer mixer = new Mixer();
  private final SoundLog soundLog = new SoundLog(mixer);
  private final Machine machine;
  private @Nullable GlSurface surface;
  private @Nullable Renderer renderer;
  private @Nullable WavRecorder recorder;

  OffscreenHost(
      Library library,
      CommonOptions options,
      Data overrides,
      Diagnostics diagnostics,
      boolean asks) {
    Size size = options.size().orElse(Size.UPRIGHT);
    machine =
        new MachineSetup(
                library,
                Timing.SCRIPT,
                size.width(),
                size.height(),
                HostScreens.windowless(),
                soundLog,
                soundLog,
                asks)
            .open(overrides, diagnostics);
  }

  Machine machine() {
    return machine;
  }

  /** Make it once any game has been started. */
  ScriptPlayer player() {
    return new ScriptPlayer(machine, soundLog, this);
  }

  void recordTo(Path wav) {
    recorder = new WavRecorder(mixer, wav);
  }

  private Renderer renderer() {
    Quality quality = Quality.named(machine.host().settings().get(Setting.QUALITY));
    if (renderer == null) {
      Natives.load();
      VideoDrivers.skipAbsentWayland();
      surface = GlSurface.offscreen();
      renderer = surface.renderer(quality);
    }
    renderer.quality(quality);
    return renderer;
  }

  @Override
  public void print(String line) {
    Terminal.print(line);
  }

  @Override
  public void shoot(List<Drawing> layers, int width, int height, Path file) throws IOException {
    try {
      PngFile.write(renderer().capture(layers, width, height), file);
    } catch (GraphicsException e) {
      // As a refusal it is given the number of the script's line.
      throw new Refusal(String.valueOf(e.getMessage()));
    }
  }

  @Override
  public void ticked() {
    if (recorder != null) {
      recorder.advance(1);
    }
  }

  @Override
  public void close() {
    // A resource that is null is skipped.
    try (GlSurface lastSurface = surface;
        Renderer lastRenderer = renderer;
        WavRecorder lastRecorder = recorder) {
      machine.close();
      // A script may never look at the screen, where these are shown.
      machine.notice().warnings().forEach(Terminal::say);
    }
  }
}
