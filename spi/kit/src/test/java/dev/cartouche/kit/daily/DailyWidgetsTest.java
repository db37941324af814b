package dev.cartouche.kit.daily;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.kit.ui.Look;
import dev.cartouche.kit.ui.Messages;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.kit.ui.UiGame;
import dev.cartouche.rig.Rig;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Rect;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DailyWidgetsTest {
  private static final LocalDate TODAY = LocalDate.of(2026, 1, 1);

  private static final class Title extends UiGame {
    DaysWon won = DaysWonTest.won(List.of(1, 2, 9, 31, 32));

    Title(Console console) {
      super(console, Look.COSY);
    }

    DailyWidgets widgets() {
      return DailyWidgets.of(won, TODAY).words(Messages.of(console(), "en"));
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

  private static final String SHOUTS =
      Stream.of(
              "daily streak daily-streak longest days-won close mon tue wed thu fri sat sun december january"
                  .split(" "))
          .map(key -> "kit.daily." + key + " = !\n")
          .collect(joining());

  private final Rig rig =
      new Rig(
          Map.of(
              "messages/en.properties",
              new byte[0],
              "messages/de.properties",
              SHOUTS.getBytes(UTF_8)));

  @BeforeEach
  void start() {
    rig.start(Title::new);
  }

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
    rig.language("de");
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
