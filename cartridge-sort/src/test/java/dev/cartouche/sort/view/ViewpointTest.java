package dev.cartouche.sort.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.sort.rules.Position;
import dev.cartouche.spi.Rect;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ViewpointTest {
  @Property(seed = "2", tries = 200)
  void aTubesRegionIsOnTheBoardAndPicksItAtAnyZoomAndPan(
      @ForAll @IntRange(min = 3, max = 14) int count,
      @ForAll @IntRange(min = 360, max = 800) int shorter,
      @ForAll @IntRange(min = 800, max = 1400) int longer,
      @ForAll boolean wide,
      @ForAll @IntRange(min = 5, max = 35) int tenths,
      @ForAll @IntRange(min = -900, max = 900) int dx,
      @ForAll @IntRange(min = -900, max = 900) int dy) {
    Viewpoint view = wide ? view(count, longer, shorter) : view(count, shorter, longer);
    view.zoomBy(tenths / 10.0);
    view.pan(dx, dy);
    settle(view);
    Rect board = PlayLayout.of(view.window).board().inset(-0.01);
    for (int tube : view.rack.tubes()) {
      Rect box = view.bounds(tube);
      for (double down : new double[] {0.05, 0.5, 0.95}) {
        for (double across : new double[] {0.15, 0.5, 0.85}) {
          double x = box.x() + across * box.width();
          double y = box.y() + down * box.height();
          assertThat(board.contains(x, y)).isTrue();
          assertThat(view.tubeAt(x, y)).hasValue(tube);
        }
      }
      view.reveal(tube);
      settle(view);
      assertThat(view.bounds(tube).width()).isGreaterThan(view.scale());
    }
  }

  @Example
  void manyTubesFillAPhoneEitherWayUp() {
    for (int count = 7; count <= 14; count++) {
      assertThat(span(view(count, 390, 844)).height())
          .as("%d tubes", count)
          .isGreaterThan(0.55 * 844);
      assertThat(span(view(count, 360, 640)).height())
          .as("%d tubes", count)
          .isGreaterThan(0.55 * 640);
    }
    assertThat(view(14, 390, 844).rack.rows()).isEqualTo(3);
    assertThat(span(view(14, 844, 390)).width()).isGreaterThan(0.9 * 844);
  }

  @Example
  void aScriptsWindowHasTheRowsOfTheFirstReleaseSoItsArrowKeysLeadToTheSameTubes() {
    for (int count = 3; count <= 14; count++) {
      assertThat(view(count, 540, 960).rack.rows())
          .as("%d tubes", count)
          .isEqualTo(count <= 5 ? 1 : 2);
    }
  }

  private static Viewpoint view(int count, int width, int height) {
    Rect window = Rect.of(0, 0, width, height);
    return new Viewpoint(count, Position.USUAL, PlayLayout.of(window).board(), window);
  }

  private static Rect span(Viewpoint view) {
    Rect first = view.bounds(0);
    Rect last = view.bounds(view.rack.count() - 1);
    return Rect.of(first.x(), first.y(), last.right() - first.x(), last.bottom() - first.y());
  }

  private static void settle(Viewpoint view) {
    for (int tick = 0; tick < 60; tick++) {
      view.tick();
    }
  }
}
