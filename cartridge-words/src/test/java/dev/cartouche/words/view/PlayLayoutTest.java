package dev.cartouche.words.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.spi.Rect;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PlayLayoutTest {
  @Property(seed = "8", tries = 400)
  void everyPartHasItsOwnRoomOnTheTable(
      @ForAll @IntRange(min = 360, max = 3840) int across,
      @ForAll @IntRange(min = 640, max = 2160) int along,
      @ForAll boolean turned,
      @ForAll @IntRange(min = 3, max = 10) int letters) {
    Frames frames = Frames.of(turned ? Rect.of(0, 0, along, across) : Rect.of(0, 0, across, along));
    PlayLayout layout = PlayLayout.of(frames, letters);
    List<Rect> parts = new ArrayList<>(layout.spots());
    parts.addAll(List.of(layout.stats(), layout.panel(), layout.message()));
    for (Rect part : parts) {
      assertThat(area(part.intersect(frames.table()))).isGreaterThan(area(part) - 0.01);
      assertThat(parts.stream().filter(other -> area(other.intersect(part)) > 0.01)).hasSize(1);
    }
    for (int spot = 0; spot < 2 * letters; spot++) {
      Rect place = layout.spot(spot);
      assertThat(place.width()).isGreaterThanOrEqualTo(spot < letters ? 30 : 40);
      assertThat(place.y() == layout.spot(0).y())
          .as("on the answer's line")
          .isEqualTo(spot < letters);
      assertThat(layout.spotNear(place.centerX(), place.centerY())).hasValue(spot);
    }
  }

  private static double area(Rect rect) {
    return rect.width() * rect.height();
  }
}
