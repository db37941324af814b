package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Legibility.Reading;
import dev.cartouche.core.settings.Setting;
import dev.cartouche.desktop.gl.GlSurface;
import dev.cartouche.render.Quality;
import dev.cartouche.render.Renderer;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Text meets WCAG AA in every shipped theme, and AAA in high-contrast, as it is really drawn. */
class ContrastIT {
  @TempDir Path folder;

  static List<String> places() {
    return Walk.PLACES;
  }

  @ParameterizedTest
  @MethodSource("places")
  void everyScreenCanBeRead(String place) throws Exception {
    Needs.gl();
    assertThat(faults(place)).isEmpty();
  }

  @Test
  void paleTextIsCaught() throws Exception {
    Needs.gl();
    Path themes = Files.createDirectories(folder.resolve("data/themes"));
    Files.writeString(
        themes.resolve("pale.json"), "{\"palette\": {\"ink\": \"#777\", \"surface\": \"#fff\"}}");
    try (GlSurface surface = GlSurface.offscreen();
        Renderer renderer = surface.renderer(Quality.LOW);
        Walk walk = new Walk(folder, 540, 960)) {
      walk.set(Setting.THEME, "pale");
      walk.actions.tap("settings", false);
      walk.actions.waitSeconds(1);
      assertThat(read(renderer, walk).stream().map(Reading::toString))
          .contains("\"Vibration\" is 4.48:1, #777777 on #ffffff")
          .noneMatch(reading -> reading.contains("Cartouche"));
    }
  }

  Set<String> faults(String place) throws IOException {
    Set<String> faults = new LinkedHashSet<>();
    try (GlSurface surface = GlSurface.offscreen();
        Renderer renderer = surface.renderer(Quality.LOW);
        Walk walk = new Walk(folder, 360, 640)) {
      walk.through(
          place,
          screen -> {
            for (String theme : Walk.THEMES) {
              walk.set(Setting.THEME, theme);
              walk.actions.waitSeconds(0.02);
              List<Reading> readings = read(renderer, walk);
              assertThat(readings).as("text on %s", screen).hasSizeGreaterThanOrEqualTo(2);
              readings.stream()
                  .filter(reading -> !isLogotype(theme, screen, reading))
                  .filter(reading -> reading.ratio() < least(theme, screen, reading.large()))
                  .forEach(reading -> faults.add(theme + ", " + screen + ": " + reading));
            }
          });
    }
    return faults;
  }

  /** WCAG lets off a logo. One needs that: Knot's four big letters, in its ropes' colours. */
  private static boolean isLogotype(String theme, String screen, Reading reading) {
    return theme.equals("cosy") && screen.equals("knot-title") && reading.text().length() == 1;
  }

  /** A colour puzzle's clues stand on its own colours, where black or white can only reach AA. */
  private static double least(String theme, String screen, boolean large) {
    boolean enhanced = theme.equals("high-contrast") && !screen.equals("nonogram-color");
    return enhanced ? (large ? 4.5 : 7) : (large ? 3 : 4.5);
  }

  /** WCAG lets off the text of a button that cannot be pressed. */
  private static List<Reading> read(Renderer renderer, Walk walk) {
    List<Region> regions = walk.machine.regions().all();
    boolean underCard = regions.stream().anyMatch(region -> region.role().equals("dialog"));
    List<Rect> disabled =
        regions.stream()
            .filter(region -> !underCard && region.role().equals("button") && !region.enabled())
            .map(Region::bounds)
            .toList();
    Legibility frame = new Legibility(renderer, walk.machine.picture());
    List<Reading> readings = new ArrayList<>(frame.onCanvas(disabled));
    readings.addAll(underCard ? List.of() : frame.inScene());
    return readings;
  }
}
