package dev.cartouche.words.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RackTest {
  @Test
  void aTapFillsTheFirstGapAndASecondTapUndoesIt() {
    Rack rack = Rack.dealt("tsop").move(0, 0).move(1, 2).move(2, 7);
    assertThat(rack.tap(2).row()).isEqualTo("tos");
    assertThat(rack.tap(2).tap(2)).isEqualTo(rack);
  }

  @Test
  void typingFindsOnlyTilesInThePool() {
    Rack rack = Rack.dealt("lel").tap(0);
    assertThat(rack.inPool('l')).hasValue(2);
    assertThat(rack.tap(2).inPool('l')).isEmpty();
    assertThat(rack.tap(2).lastPlaced()).hasValue(2);
    assertThat(rack.cleared().lastPlaced()).isEmpty();
  }

  @Property(seed = "5", tries = 200)
  void aMoveLandsItsTileAndDisturbsAtMostOneOther(
      @ForAll @IntRange(min = 3, max = 10) int size, @ForAll long seed) {
    Random random = new Random(seed);
    Rack rack = Rack.dealt("abcdefghij".substring(0, size));
    for (int step = 0; step < 40; step++) {
      int tile = random.nextInt(size);
      int spot = random.nextInt(2 * size);
      Rack moved = rack.move(tile, spot);
      assertThat(Rack.isLayout(size, moved.places(), moved.slots())).isTrue();
      assertThat(moved.spotOf(tile)).isEqualTo(spot);
      for (int other = 0; other < size; other++) {
        if (other != tile && rack.spotOf(other) != spot) {
          assertThat(moved.spotOf(other)).isEqualTo(rack.spotOf(other));
        } else if (other != tile && rack.isSlot(spot)) {
          assertThat(moved.spotOf(other)).isEqualTo(rack.spotOf(tile));
        } else if (other != tile) {
          assertThat(moved.isPlaced(other)).isFalse();
        }
      }
      rack = moved;
    }
  }
}
