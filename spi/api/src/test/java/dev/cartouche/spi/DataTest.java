package dev.cartouche.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DataTest {
  @Test
  void aDoubleWithNoFractionIsAWholeNumber() {
    Data document =
        Data.of(Map.of("best", 3.0, "half", 3.5, "vast", 1e19, "list", List.of(1, 2.0, 2.5, 3e9)));
    assertThat(document.integer("best", -1)).isEqualTo(3);
    assertThat(document.longInteger("best", -1)).isEqualTo(3);
    assertThat(document.integer("half", -1)).isEqualTo(-1);
    assertThat(document.longInteger("half", -1)).isEqualTo(-1);
    assertThat(document.longInteger("vast", -1)).isEqualTo(-1);
    assertThat(document.integers("list")).containsExactly(1, 2);
  }

  @Test
  void givesBackWhatWasPutIn() {
    Data document =
        Data.empty()
            .with("level", 3)
            .with("seed", Long.MIN_VALUE)
            .with("zoom", 1.5)
            .with("won", true)
            .with("name", "Zoë")
            .with("stars", new int[] {3, 0, 2})
            .with("ropes", List.of(Map.of("a", 1), Data.empty().with("a", 2)));

    assertThat(document.integer("level", 0)).isEqualTo(3);
    assertThat(document.number("level", 0)).isEqualTo(3.0);
    assertThat(document.longInteger("seed", 0)).isEqualTo(Long.MIN_VALUE);
    assertThat(document.number("zoom", 0)).isEqualTo(1.5);
    assertThat(document.flag("won", false)).isTrue();
    assertThat(document.text("name", "")).isEqualTo("Zoë");
    assertThat(document.integers("stars")).containsExactly(3, 0, 2);
    assertThat(document.children("ropes"))
        .extracting(rope -> rope.integer("a", 0))
        .containsExactly(1, 2);
    assertThat(document.values().keySet())
        .containsExactly("level", "name", "ropes", "seed", "stars", "won", "zoom");
  }

  @Test
  void aListOfNumbersComesBackWholeOrNot() {
    Data document =
        Data.empty().with("array", new double[] {1.5, 2}).with("list", List.of(1, "x", 2.5));

    assertThat(document.numbers("array")).containsExactly(1.5, 2.0);
    assertThat(document.numbers("list")).containsExactly(1.0, 2.5);
  }

  @Test
  void aValueOfAnotherKindGivesTheFallback() {
    Data document = Data.of(Map.of("text", "7", "huge", 1L << 40, "mixed", List.of(1, "two", 3)));

    assertThat(document.integer("text", -1)).isEqualTo(-1);
    assertThat(document.integer("huge", -1)).isEqualTo(-1);
    assertThat(document.child("text")).isEqualTo(Data.empty());
    assertThat(document.integers("mixed")).containsExactly(1, 3);
  }

  @Test
  void laterChangesToAListDoNotReachIt() {
    List<Integer> stars = new ArrayList<>(List.of(1));
    Data document = Data.empty().with("stars", stars);
    stars.add(2);

    assertThat(document.integers("stars")).containsExactly(1);
  }

  @Test
  void refusesWhatJsonCannotHoldNamingTheValue() {
    assertThatThrownBy(() -> Data.empty().with("when", Duration.ZERO))
        .hasMessageContainingAll("\"when\"", "java.time.Duration");
    assertThatThrownBy(() -> Data.empty().with("zoom", Double.NaN))
        .hasMessageContainingAll("\"zoom\"", "NaN");
  }

  @Test
  void refusesAListThatHoldsItself() {
    List<Object> loop = new ArrayList<>();
    loop.add(List.of(loop));

    assertThatThrownBy(() -> Data.empty().with("loop", loop)).hasMessageContaining("at most 60");
  }
}
