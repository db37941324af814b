package dev.cartouche.desktop.window;

import dev.cartouche.render.Statistics;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The frame statistics that F3 shows. While shown they also go to the log, for bug reports. */
final class FrameStatistics {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.desktop.window");
  private static final int READINGS_BETWEEN_LOGS = 4;

  private @Nullable FrameRate rate;
  private List<String> lines = List.of();
  private int readings;

  boolean shown() {
    return rate != null;
  }

  List<String> lines() {
    return lines;
  }

  void toggle(long nowNanos) {
    rate = shown() ? null : new FrameRate(nowNanos);
    lines = shown() ? List.of("Measuring…") : List.of();
  }

  void count(long beganNanos, long endedNanos, Supplier<Statistics> renderer) {
    if (rate != null) {
      rate.count(beganNanos, endedNanos).ifPresent(reading -> show(reading, renderer.get()));
    }
  }

  private void show(FrameRate.Reading reading, Statistics drawn) {
    lines =
        List.of(
            String.format(Locale.ROOT, "%.0f fps", reading.perSecond()),
            String.format(Locale.ROOT, "%.1f ms a frame", reading.frameMillis()),
            drawn.quality().name().toLowerCase(Locale.ROOT) + " quality",
            drawn.drawCalls() + " draw calls",
            drawn.triangles() + " triangles");
    if (++readings % READINGS_BETWEEN_LOGS == 0) {
      LOG.log(Level.INFO, String.join(", ", lines));
    }
  }
}
