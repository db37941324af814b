package dev.cartouche.kit.daily;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.kit.ui.Look;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.kit.ui.UiGame;
import dev.cartouche.rig.Rig;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Rect;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class DailyWidgetsTest {
  private static final LocalDate TODAY = LocalDate.of(2026, 1, 1);

  private static final class Title extends UiGame {
    DaysWon won = DaysWonTest.won(List.of(1, 2, 9, 31, 32));
    boolean shouts;

    Title(Console console) {
      super(console, Look.COSY);
    }

    DailyWidgets widgets() {
      return DailyWidgets.of(won, TODAY).words(english -> shouts ? "!" : english);
    }

    @Override
    protected void draw(Frame frame, Ui ui) {
      widgets()
          .drawButtons(
              ui,
              Rect.of(10, 10, 320, 56),
              () -> won = won.with(TODAY),
              () -> showCard(() -> widgets().card(this::closeCard)));
    }
  }

  private final Rig rig = new Rig();
  private final Title title = rig.start(Title::new);

  @Test
  void aWinShowsOnTheButtonsAndInTheCalendar() {
    assertThat(values("daily", "streak")).containsExactly("ready", "2");
    rig.tap("daily");
    rig.tap("streak");
    assertThat(values("daily", "streak", "longest-streak", "days-won", "calendar"))
        .containsExactly("done", "3", "3", "6", "1 23 30 31 1");
    assertThat(rig.region("calendar").label()).isEqualTo("December – January");
    assertThat(rig.texts()).containsSequence("Sun", "1", "2").contains("Close");
    rig.pad("b");
    assertThat(rig.find("streak-card")).isEmpty();
  }

  @Test
  void everyWordIsReplaceable() {
    title.shouts = true;
    rig.tap("streak");
    assertThat(rig.texts()).contains("!").noneMatch(text -> text.matches(".*[a-z].*"));
    assertThat(rig.regions()).noneMatch(region -> region.label().matches(".*[a-z].*"));
  }

  @Test
  void theCardNeedsNoScrollingOnTheSmallestWindows() {
    rig.tap("streak");
    rig.resize(360, 640);
    assertThat(rig.region("calendar").bounds().height()).isEqualTo(200);
    rig.resize(640, 360);
    assertThat(rig.region("calendar").bounds().height()).isEqualTo(190);
  }

  private List<String> values(String... ids) {
    return List.of(ids).stream().map(id -> rig.region(id).value()).toList();
  }
}
