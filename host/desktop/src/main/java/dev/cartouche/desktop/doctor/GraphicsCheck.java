package dev.cartouche.desktop.doctor;

import static org.lwjgl.opengl.GL11C.GL_VERSION;
import static org.lwjgl.opengl.GL11C.glGetString;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.wire.Input;
import dev.cartouche.desktop.gl.GlSurface;
import dev.cartouche.desktop.gl.GraphicsException;
import dev.cartouche.guest.warmup.WarmUpGame;
import dev.cartouche.render.Quality;
import dev.cartouche.render.Renderer;
import dev.cartouche.render.Statistics;
import java.lang.System.Logger.Level;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;

/** Draws the warm-up game, which has the kinds of surface, shadow and text that real games do. */
final class GraphicsCheck {
  static final String SUBJECT = "OpenGL";

  private static final int WIDTH = 180;
  private static final int HEIGHT = 320;

  private GraphicsCheck() {}

  static Finding examine(Supplier<GlSurface> open) {
    try (GlSurface surface = open.get();
        Renderer renderer = surface.renderer(Quality.AUTO)) {
      return drawScenes(renderer);
    } catch (GraphicsException | Refusal refusal) {
      return Finding.fault(SUBJECT, String.valueOf(refusal.getMessage()));
    } catch (RuntimeException | LinkageError failure) {
      System.getLogger(GraphicsCheck.class.getName()).log(Level.ERROR, "Drawing failed", failure);
      return Finding.fault(
          SUBJECT,
          "Drawing failed, so update the graphics driver or reinstall Cartouche ("
              + failure.getMessage()
              + ").");
    }
  }

  private static Finding drawScenes(Renderer renderer) {
    // Each scene has a different ball in its middle, before the same backdrop.
    Set<Integer> middles = new HashSet<>();
    for (Drawing act : WarmUpGame.acts(new Input.Resize(2 * WIDTH, 2 * HEIGHT))) {
      middles.add(renderer.capture(List.of(act), WIDTH, HEIGHT).argb(WIDTH / 2, HEIGHT / 2));
    }
    Statistics drawn = renderer.statistics();
    String driver = glGetString(GL_VERSION) + " on " + drawn.device();
    if (middles.size() < 2) {
      return Finding.fault(SUBJECT, driver + " draws no models, so update the graphics driver.");
    }
    String found =
        driver + "; auto picks " + drawn.quality().name().toLowerCase(Locale.ROOT) + " quality";
    return renderer.troubles().isEmpty()
        ? Finding.ok(SUBJECT, found)
        : Finding.warning(
            SUBJECT,
            found + ". " + String.join(" ", renderer.troubles()) + " A newer driver may help.");
  }
}
