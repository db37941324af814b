package dev.cartouche.kit.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.rig.Rig;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class LevelGridTest {
  private final Rig rig = new Rig();
  private final Sample game = rig.start(Sample::new);

  @Test
  void itShowsNamesStarsAndLocks() {
    grid(5, 2).fit(Rect.of(0, 0, 360, 400));
    assertThat(rig.buttons())
        .extracting(tile -> tile.label() + " = " + tile.value())
        .containsExactly("Level 1: Yard 1 = 1", "Level 2: Yard 2 = 2");
    assertThat(rig.texts()).contains("Yard 2", "5").doesNotContain("Yard 3");
    rig.tap("level-2");
    assertThat(game.heard).containsExactly("open 2");
  }

  @Test
  void theWheelAndTheFocusScrollItAndANewShapeKeepsItsPlace() {
    LevelGrid grid = grid(100, 100);
    grid.fit(Rect.of(0, 0, 400, 300), 4, 3);
    for (int press = 0; press < 7; press++) {
      rig.keys("down");
      rig.pass(0.05);
    }
    rig.keys("enter");
    rig.pass(1);
    assertThat(game.heard).containsExactly("open 25");
    assertThat(shown()).contains("level-25").doesNotContain("level-1");
    rig.move("level-25").wheel(-100);
    rig.pass(1);
    assertThat(grid.top()).isEqualTo(89);
    grid.fit(Rect.of(0, 0, 500, 200), 5, 2);
    assertThat(grid.top()).isEqualTo(86);
  }

  @Property(seed = "1", tries = 60)
  void aJumpShowsWholeRowsAndNoMoreHoweverLongItIs(
      @ForAll @IntRange(min = 1, max = Integer.MAX_VALUE - 100) int level,
      @ForAll @IntRange(min = 1, max = 6) int columns,
      @ForAll @IntRange(min = 1, max = 6) int rows) {
    LevelGrid grid = grid(Integer.MAX_VALUE, Integer.MAX_VALUE);
    grid.fit(Rect.of(10, 70, 517, 701), columns, rows);
    grid.show(level);
    assertThat(grid.top()).isEqualTo(level - (level - 1) % columns);
    assertThat(shown())
        .isEqualTo(
            IntStream.range(0, columns * rows).mapToObj(i -> "level-" + (grid.top() + i)).toList());
  }

  private LevelGrid grid(int count, int reached) {
    LevelGrid grid =
        new LevelGrid(
            count,
            level -> LevelGrid.Tile.of(level % 4).name("Yard " + level).locked(level > reached),
            level -> game.heard.add("open " + level));
    game.screen = grid::draw;
    return grid;
  }

  private List<String> shown() {
    return rig.buttons().stream().map(Region::id).toList();
  }
}
