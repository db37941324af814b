package dev.cartouche.desktop.window;

import dev.cartouche.core.settings.Setting;
import dev.cartouche.core.settings.Settings;
import dev.cartouche.render.Quality;
import dev.cartouche.render.QualityGovernor;
import dev.cartouche.render.Renderer;
import java.lang.System.Logger.Level;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Keeps the renderer on the tier that the player chose, or on the one that auto has come to. */
final class QualityControl {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.desktop.window");

  /** Under 40 a second, which a frame that misses a refresh at 60 Hz is. */
  private static final double SLOW_MILLIS = 25;

  private final Settings settings;
  private final Renderer renderer;
  private @Nullable QualityGovernor governor;
  private Quality inUse;

  QualityControl(Settings settings, Renderer renderer) {
    this.settings = settings;
    this.renderer = renderer;
    inUse = chosen();
  }

  /** Call it before each frame. Returns whether the picture must be drawn again. */
  boolean follow() {
    Quality wanted = chosen();
    if (wanted != Quality.AUTO) {
      governor = null;
    } else if (governor != null) {
      wanted = governor.tier();
    }
    boolean changed = wanted != inUse;
    if (changed) {
      inUse = wanted;
      renderer.quality(wanted);
    }
    return renderer.fallBack() || changed;
  }

  /** Takes the time that a frame took to draw and show, on a display with this period. */
  void count(long nanos, long refreshNanos) {
    if (renderer.isSoftware() || chosen() != Quality.AUTO) {
      return;
    }
    if (governor == null) {
      governor = new QualityGovernor(renderer.statistics().device());
    }
    Quality before = governor.tier();
    // Waiting for a slow display is not the GPU's fault.
    governor.count(nanos / 1e6, Math.max(SLOW_MILLIS, 1.5 * refreshNanos / 1e6));
    if (governor.tier() != before) {
      String tier = governor.tier().name().toLowerCase(Locale.ROOT);
      LOG.log(Level.INFO, "Frames are slow, so auto is now " + tier + " quality");
    }
  }

  private Quality chosen() {
    return Quality.named(settings.get(Setting.QUALITY));
  }
}
