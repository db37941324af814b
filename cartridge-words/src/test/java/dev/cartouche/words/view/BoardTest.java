package dev.cartouche.words.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.spi.Console;
import dev.cartouche.spi.Preferences;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Scene;
import dev.cartouche.words.rules.Rack;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class BoardTest {
  private static final Rack FULL = Rack.dealt("tac").tap(0).tap(1).tap(2);

  @Test
  void aWrongRowShakesUnlessMotionIsReduced() {
    assertThat(placesOfAnA(false, Board::refuse)).hasSizeGreaterThan(10);
    assertThat(placesOfAnA(true, Board::refuse)).hasSize(1);
  }

  @Test
  void aRightRowJumpsUnlessMotionIsReduced() {
    Consumer<Board> win = board -> board.celebrate(Rack.dealt("ogd"));
    assertThat(placesOfAnA(false, win)).hasSizeGreaterThan(10);
    assertThat(placesOfAnA(true, win)).hasSize(1);
  }

  /** Each way that the letter A is drawn in the half second after an event. */
  private static Set<Object> placesOfAnA(boolean reducedMotion, Consumer<Board> event) {
    Map<String, Object> latest = new HashMap<>();
    Scene scene =
        fake(
            Scene.class,
            (self, method, given) ->
                given[0] instanceof String text ? latest.put(text, given[2]) : null);
    Preferences preferences =
        fake(Preferences.class, (self, method, given) -> given == null ? reducedMotion : given[1]);
    Map<String, Object> answers =
        Map.of("window", Rect.of(0, 0, 540, 960), "preferences", preferences);
    Console console = fake(Console.class, (self, method, given) -> answers.get(method.getName()));
    Board board = new Board(new Table(console), FULL);
    event.accept(board);
    Set<Object> places = new HashSet<>();
    for (int tick = 0; tick < 30; tick++) {
      board.tick(Optional.empty());
      board.drawTiles(scene, Optional.empty(), Rect.of(0, 0, 50, 50));
      places.add(Objects.requireNonNull(latest.get("A")));
    }
    return places;
  }

  private static <T> T fake(Class<T> type, InvocationHandler answer) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, answer));
  }
}
