package dev.cartouche.kit.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.rig.Rig;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UiGameTest {
  private final List<String> heard = new ArrayList<>();
  private final Rig rig = new Rig();

  @Test
  void buttonsClickBeforeTheyActUnlessTheyAreExcepted() {
    rig.start(TwoButtons::new);
    rig.pass(1);
    rig.tap("undo");
    rig.tap("hint");

    assertThat(heard).containsExactly("before undo", "click", "undone", "before hint", "hinted");
  }

  @Test
  void aPaletteTakesTheThemesColoursUnderItsOwnIdOnly() {
    rig.theme(Map.of("maze.wall", Color.WHITE, "other.floor", Color.WHITE), Map.of());
    rig.start(TwoButtons::new);
    GamePalette palette = new GamePalette("maze", rig.console().preferences()) {};

    assertThat(palette.named("wall", 0x335577)).isEqualTo(Color.WHITE);
    assertThat(palette.named("floor", 0x335577)).isEqualTo(Color.rgb(0x335577));
  }

  private final class TwoButtons extends UiGame {
    TwoButtons(Console console) {
      super(console, Look.COSY);
      clickOnButtons(() -> heard.add("click"), "hint");
    }

    @Override
    protected void draw(Frame frame, Ui ui) {
      Card.of("card", "Card")
          .buttons(
              Button.primary("undo", "Undo", () -> heard.add("undone")),
              Button.secondary("hint", "Hint", () -> heard.add("hinted")))
          .draw(ui, seconds());
    }

    @Override
    protected void onButton(String id) {
      heard.add("before " + id);
    }
  }
}
