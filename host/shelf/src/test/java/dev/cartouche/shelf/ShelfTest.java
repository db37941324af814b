package dev.cartouche.shelf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.frame.Mark;
import dev.cartouche.core.frame.Recorder;
import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.rig.Rig;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ShelfTest {
  private final StockedHost host = new StockedHost();
  private final Rig rig = new Rig();

  ShelfTest() {
    rig.start(console -> new Shelf(console, host, () -> {}, () -> ""));
  }

  @Test
  void aGameStartsByPointerKeysOrGamepad() {
    host.stock(4);
    assertThat(rig.region("cartridge-game-2").label()).isEqualTo("Game 2");
    rig.keys("enter", "right", "enter");
    rig.pad("down", "a");
    rig.tap("cartridge-game-2");
    rig.tap("quit");
    assertThat(host.requests)
        .containsExactly("start game-0", "start game-1", "start game-3", "start game-2", "quit");
  }

  @Test
  void aCartridgeShowsItsStatusAndSpeaksTheLanguage() {
    host.cards.add(
        new CartridgeInfo(
            "crates",
            "Crates",
            "1.0.0",
            "Push them.",
            List.of(),
            List.of(),
            Map.of("de.name", "Kisten", "de-AT.summary", "Schieb sie.")));
    host.statuses.put("crates", "21 of 30 stars");
    rig.language("de-AT");

    assertThat(rig.texts()).contains("Kisten", "Schieb sie.", "21 of 30 stars");
    rig.tap("status-crates");
    assertThat(host.requests).containsExactly("start crates");
  }

  @Test
  void theLanguagesIncludeThoseThatOnlyAGameKnows() {
    host.cards.add(
        new CartridgeInfo("a", "A", "1.0.0", "", List.of(), List.of(), Map.of("zu.name", "B")));
    rig.resize(1280, 720);
    rig.tap("settings");
    rig.pass(1);
    assertThat(rig.region("setting-language").label()).isEqualTo("Automatic");

    rig.tap("setting-language-previous");

    assertThat(host.stored.text("language", "")).isEqualTo("zu");
  }

  @Test
  void fourGamesShowWholeWithoutScrolling() {
    host.stock(4);
    for (int[] size : new int[][] {{360, 640}, {640, 360}, {540, 960}, {1280, 720}}) {
      rig.resize(size[0], size[1]);
      assertThat(rig.texts()).contains("Game 3", "v1.0.3", "Puzzles, part 3");
      Drawing before = rig.move(200, 200).draw();
      rig.wheel(-5);
      rig.pass(1);
      assertThat(rig.draw()).isEqualTo(before);
    }
  }

  @Test
  void thousandsOfGamesCostNoMoreThanThoseInView() {
    host.stock(2000);
    assertThat(rig.draw().marks()).hasSizeLessThan(1500);
    rig.move(200, 400).wheel(-100_000);
    rig.pass(2);
    rig.tap("cartridge-game-1999");
    assertThat(host.requests).containsExactly("start game-1999");
    assertThat(host.coversAskedFor).hasSizeLessThan(24).isEqualTo(host.inView);
  }

  @Test
  void manageHasOnlyTheJarsInViewChecked() {
    for (int i = 0; i < 2000; i++) {
      host.refuse(i + ".jar", "It is broken.");
    }
    rig.tap("manage");
    rig.draw();
    assertThat(host.inView).contains("0.jar").hasSizeLessThan(12);
  }

  @Test
  void keysReachGamesFarOutOfView() {
    host.stock(200);
    for (int i = 0; i <= 30; i++) {
      rig.keys("down");
      rig.pass(0.04);
    }
    rig.keys("enter");
    assertThat(host.requests).containsExactly("start game-60");
  }

  @Test
  void anEmptyShelfNamesTheFolder() {
    assertThat(rig.texts()).contains(host.folder());
  }

  @Test
  void aNoticeStaysUntilItIsDismissed() {
    host.notice.tell("Game 0 ran out of memory.");
    rig.pass(30);
    assertThat(rig.region("notice").label()).isEqualTo("Game 0 ran out of memory.");
    rig.tap("notice");
    assertThat(rig.find("notice")).isEmpty();
  }

  @Test
  void withNoJarsToManageItOffersNeitherThatNorQuitting() {
    host.stock(1).hasJars = false;
    rig.start(console -> new Shelf(console, host, () -> host.requests.add("pick"), () -> ""));
    assertThat(rig.buttons())
        .extracting(Region::id)
        .containsExactly("cartridge-game-0", "settings", "mute");

    host.cards.add(new CartridgeInfo("reader", "Reader", "1.0.0", "", List.of(), List.of(".txt")));
    rig.tap("open-file");
    assertThat(host.requests).containsExactly("pick");
  }

  @Test
  void refusedJarsAreExplained() {
    host.refuse("torn.jar", "It is cut short.");
    rig.tap("refusals");
    assertThat(rig.texts()).contains("torn.jar", "It is cut short.");
    rig.keys("escape");
    assertThat(rig.find("jar-0")).isEmpty();
  }

  @Test
  void oddTextAndCoversAreDrawnWithinTheWindow() {
    String huge = "🧩שלום\u0007\n".repeat(5000);
    host.cards.add(
        new CartridgeInfo("huge", huge, "1.0.0-" + "x".repeat(900), huge, List.of(), List.of()));
    host.cards.add(new CartridgeInfo("blank", " ", "1.0.0", "", List.of(), List.of()));
    host.covers.put("huge", Image.of(1, 4096, new int[4096]));
    host.notice.tell(huge);
    assertThat(rig.region("cartridge-blank").label()).isEqualTo("blank");
    Canvas ruler = new Recorder(rig.console().window()).canvas();
    for (Mark mark : rig.draw().marks()) {
      if (mark instanceof Mark.Text text) {
        double width = ruler.measure(text.text(), text.style());
        Rect line = Rect.of(text.x() - width * text.style().align(), text.y(), width, 1);
        assertThat(inside(text.pen().windowBounds(line), rig.console().window()))
            .as(text.text())
            .isTrue();
      }
    }
  }

  @Property(seed = "3", tries = 150)
  void nothingOverlapsOrLeavesTheWindow(
      @ForAll @IntRange(min = 360, max = 900) int shortSide,
      @ForAll @IntRange(min = 640, max = 1800) int longSide,
      @ForAll boolean upright,
      @ForAll @IntRange(max = 14) int games,
      @ForAll boolean troubled) {
    StockedHost stocked = new StockedHost().stock(games);
    if (troubled) {
      stocked.notice.tell("The game stopped. ".repeat(12));
      stocked.refuse("torn.jar", "It is cut short.");
    }
    rig.start(console -> new Shelf(console, stocked, () -> {}, () -> ""));
    rig.resize(upright ? shortSide : longSide, upright ? longSide : shortSide);
    assertThat(rig.region(games == 0 ? "empty" : "cartridge-game-0").bounds().height())
        .isGreaterThan(100);
    List<Region> regions = rig.regions();
    for (Region one : regions) {
      assertThat(inside(one.bounds(), rig.console().window())).as("%s", one).isTrue();
      assertThat(regions)
          .filteredOn(other -> overlap(one.bounds(), other.bounds()))
          .containsExactly(one);
      if (one.role().equals("button")) {
        // A cartridge at the edge of a scrolling shelf shows only part of its height.
        double height = one.id().startsWith("cartridge-") ? Layout.TOUCH : one.bounds().height();
        assertThat(Math.min(one.bounds().width(), height)).isGreaterThanOrEqualTo(Layout.TOUCH);
      }
    }
  }

  private static boolean inside(Rect inner, Rect outer) {
    return outer.contains(inner.x(), inner.y())
        && outer.inset(-0.01).contains(inner.right(), inner.bottom());
  }

  private static boolean overlap(Rect one, Rect other) {
    Rect both = one.intersect(other);
    return both.width() > 0 && both.height() > 0;
  }
}
