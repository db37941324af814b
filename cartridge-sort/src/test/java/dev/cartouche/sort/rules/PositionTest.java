package dev.cartouche.sort.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PositionTest {
  @Test
  void aRunIsTheBallsAlikeOnTopThatFit() {
    Position position = Position.parse("ABBB/AAAB/-");
    assertThat(position.run(new Move(0, 2))).isEqualTo(3);
    assertThat(position.run(new Move(1, 2))).isEqualTo(1);
    assertThat(Position.parse("ABBB/AAB/A").run(new Move(0, 1))).isEqualTo(1);
  }

  @Test
  void aBallGoesToAnEmptyTubeOrOntoItsOwnColour() {
    assertThat(Position.parse("ABBA/BA/BA/-").moves())
        .extracting(Move::toString)
        .containsExactly("0>1", "0>2", "0>3", "1>2", "1>3", "2>1", "2>3");
    assertThatThrownBy(() -> Position.parse("AAAB/BBBA/-").apply(new Move(0, 1)))
        .hasMessageContaining("0>1");
  }

  @Test
  void aCircleIsStuckButADeeperDeadEndIsNot() {
    assertThat(Position.parse("AAAA/CBB/CBB/CC").stuck()).isTrue();
    assertThat(Position.parse("ABBA/ABBA/-").stuck()).isFalse();
    assertThat(Position.parse("AAAA/BBBB").stuck()).isFalse();
  }

  @Property(seed = "1", tries = 300)
  void isStuckExactlyWhenNoWayOnWinsAndEveryOneLeadsBack(
      @ForAll long seed,
      @ForAll @IntRange(min = 2, max = 4) int colors,
      @ForAll @IntRange(max = 12) int played) {
    Position start = Deals.sorted(Deals.random(seed, colors, 1, played));
    boolean circle =
        Deals.reachable(start).keySet().stream()
            .allMatch(later -> !later.won() && Deals.reachable(later).containsKey(start));
    assertThat(start.stuck()).isEqualTo(circle);
  }

  @Property(seed = "2", tries = 100)
  void readsWhatItWritesInAnyCaseAndSpacing(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 14) int colors) {
    Position position = Deals.random(seed, colors, 2, 5);
    assertThat(
            Position.parse(position.toString().toLowerCase(Locale.ROOT).replace("", " ") + "\r\n"))
        .isEqualTo(position);
  }
}
