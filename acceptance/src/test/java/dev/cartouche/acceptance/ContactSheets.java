package dev.cartouche.acceptance;

import dev.cartouche.core.settings.Setting;
import dev.cartouche.desktop.gl.GlSurface;
import dev.cartouche.desktop.gl.PngFile;
import dev.cartouche.render.Quality;
import dev.cartouche.render.Renderer;
import dev.cartouche.render.Screenshot;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Photographs every screen in every shipped theme, into {@code target/sheets}, for someone to look
 * at. It judges nothing, so it runs only when it is named: {@code -Dit.test=ContactSheets}.
 */
class ContactSheets {
  private static final String SIZES = "360x640,540x960,1280x720,3840x2160";

  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource("dev.cartouche.acceptance.ContrastIT#places")
  void photograph(String place) throws IOException {
    Path out = Launch.ROOT.resolve("acceptance/target/sheets");
    try (GlSurface surface = GlSurface.offscreen();
        Renderer renderer = surface.renderer(Quality.LOW);
        Walk walk = new Walk(folder, 540, 960)) {
      walk.set(Setting.COLOR_SYMBOLS, Boolean.getBoolean("cartouche.symbols"));
      walk.through(
          place,
          screen -> {
            for (String size : System.getProperty("cartouche.sizes", SIZES).split(",", -1)) {
              int width = Integer.parseInt(size.substring(0, size.indexOf('x')));
              int height = Integer.parseInt(size.substring(size.indexOf('x') + 1));
              walk.actions.resize(width, height);
              for (String theme : Walk.THEMES) {
                walk.set(Setting.THEME, theme);
                walk.actions.waitSeconds(0.04);
                Path file = out.resolve(size).resolve(theme).resolve(screen + ".png");
                save(renderer.capture(walk.machine.picture(), width, height), file);
              }
            }
            walk.actions.resize(540, 960);
          });
    }
  }

  private static void save(Screenshot picture, Path file) {
    try {
      PngFile.write(picture, file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
