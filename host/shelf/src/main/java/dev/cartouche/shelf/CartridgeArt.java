package dev.cartouche.shelf;

import dev.cartouche.core.font.Typeface;
import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.kit.ui.Feel;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Paint;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;

/** A game as a plastic cartridge, with its cover and name on the label. */
final class CartridgeArt {
  /** Its height over its width. */
  static final double TALLNESS = 1.17;

  /** It is designed this wide, and scaled. */
  private static final double WIDTH = 200;

  private static final Rect BODY = Rect.of(0, 0, WIDTH, 218);
  private static final Rect LABEL = Rect.of(11, 28, 178, 178);
  private static final Rect COVER = Rect.of(15, 32, 170, 127.5);
  private static final Rect NAME = Rect.of(19, 162, 129, 41);

  private final Ui ui;
  private final Palette palette;
  private final CartridgeInfo card;
  private final Color shell;

  CartridgeArt(Ui ui, Palette palette, CartridgeInfo card, int index) {
    this.ui = ui;
    this.palette = palette;
    this.card = card;
    this.shell = Palette.shell(ui, index);
  }

  /** What to call a game, even one whose manifest gives a blank name. */
  static String name(CartridgeInfo card) {
    return card.name().isBlank() ? card.id() : card.name().strip();
  }

  void draw(Rect bounds, Optional<Image> cover, String status, Feel feel) {
    Canvas resting = ui.canvas().translate(bounds.x(), bounds.y()).scale(bounds.width() / WIDTH);
    resting.shadow(Rect.of(10, WIDTH * TALLNESS - 5, 180, 7), 4, 5, palette.dusk().alpha(0.65));
    Canvas at = resting.translate(0, feel == Feel.HOVERED ? -6 : feel == Feel.PRESSED ? 2 : 0);
    at.shadow(BODY.translate(3, 7), 16, 10, palette.dusk().alpha(0.5));
    drawShell(at, feel == Feel.HOVERED ? Palette.light(shell, 0.12) : shell);
    at.box(LABEL.inset(-2), 11, palette.shade(shell, 0.3));
    at.box(LABEL, 9, ui.color(Tone.SURFACE));
    cover.ifPresentOrElse(image -> drawCover(at, image), () -> drawPattern(at));
    drawName(at);
    if (!status.isEmpty()) {
      drawStatus(at, status, bounds);
    }
    Rect play = Rect.around(169, 182, 28, 28);
    Color accent = ui.color(Tone.ACCENT);
    at.box(play.translate(0, 2), 14, palette.shade(accent, 0.35));
    at.box(play, 14, Gradient.vertical(play, Palette.light(accent, 0.2), accent));
    Icon.PLAY.draw(at, play.centerX(), play.centerY(), 15, ui.color(Tone.ON_ACCENT));
  }

  /** The outline of a cartridge that is not there. */
  static void drawVacancy(Canvas canvas, Palette palette, Rect bounds) {
    Canvas at = canvas.translate(bounds.x(), bounds.y()).scale(bounds.width() / WIDTH);
    Color chalk = palette.onWall().alpha(0.5);
    at.box(BODY, 16, palette.dusk().alpha(0.55));
    at.border(BODY, 16, 3, chalk);
    at.border(LABEL, 9, 2, chalk.alpha(0.25));
    for (int pin = 0; pin < 13; pin++) {
      at.box(Rect.of(30 + pin * 11.1, 221, 6.5, 13), 1.5, chalk);
    }
    Icon.FOLDER.draw(at, 100, LABEL.centerY(), 72, palette.gold());
  }

  private void drawShell(Canvas at, Color plastic) {
    at.box(Rect.of(22, 210, 156, WIDTH * TALLNESS - 210), 3, palette.shade(plastic, 0.75));
    Paint gold =
        Gradient.linear(0, 218, 0, 230, palette.shade(palette.gold(), 0.45), palette.gold());
    for (int pin = 0; pin < 13; pin++) {
      at.box(Rect.of(30 + pin * 11.1, 216, 6.5, 16), 1.5, gold);
    }
    at.box(BODY, 16, palette.shade(plastic, 0.42));
    Rect face = Layout.trim(BODY, 0, 0, 0, 4);
    at.box(
        face,
        16,
        Gradient.vertical(face, Palette.light(plastic, 0.14), palette.shade(plastic, 0.12)));
    at.border(
        face, 16, 1.5, Gradient.vertical(face, Color.WHITE.alpha(0.55), Color.WHITE.alpha(0.04)));
    TextStyle style = TextStyle.of(11.5, palette.onWall()).weight(600).centered();
    String version = Text.ellipsized(at, "v" + card.version(), style, 84);
    Rect stamp = Layout.right(Rect.of(0, 6.5, 185, 16), at.measure(version, style) + 14);
    at.box(stamp, 8, palette.shade(plastic, 0.62));
    at.text(version, stamp.centerX(), stamp.centerY(), style);
    for (int groove = 0; groove < 3; groove++) {
      Rect line = Rect.of(17, 8 + groove * 5, stamp.x() - 26, 2.2);
      at.box(line.translate(0, 1), 1.1, Color.WHITE.alpha(0.3));
      at.box(line, 1.1, palette.shade(plastic, 0.3));
    }
  }

  private void drawCover(Canvas at, Image image) {
    double scale = Math.max(COVER.width() / image.width(), COVER.height() / image.height());
    Rect whole =
        Rect.around(
            COVER.centerX(), COVER.centerY(), image.width() * scale, image.height() * scale);
    at.clip(COVER).image(image, whole, 0);
    roundCorners(at);
  }

  /** A cover for a game that has none: its initial, among tiles laid out from its id. */
  private void drawPattern(Canvas at) {
    SplittableRandom random = new SplittableRandom(card.id().hashCode());
    Color deep = palette.shade(shell, 0.5);
    at.box(
        COVER,
        0,
        Gradient.radial(COVER.centerX(), COVER.y() + 40, 130, Palette.light(shell, 0.25), deep));
    for (Rect cell : Layout.grid(COVER.inset(5), 8, 6, 3)) {
      double radius = random.nextBoolean() ? 9 : 4;
      at.box(cell, radius, palette.onWall().alpha(random.nextDouble(0.02, 0.2)));
    }
    Canvas tile =
        at.translate(COVER.centerX(), COVER.centerY() - 2)
            .rotate(random.nextBoolean() ? 0.12 : -0.12);
    Rect face = Rect.around(0, 0, 68, 68);
    tile.shadow(face.translate(0, 9), 16, 9, palette.dusk().alpha(0.5));
    tile.box(face.translate(0, 5), 16, ui.color(Tone.EDGE));
    tile.box(face, 16, ui.color(Tone.SURFACE));
    // The typeface is sure to have only Latin letters; an id is made of those.
    String initial =
        (name(card) + card.id())
            .chars()
            .filter(
                c ->
                    Character.isLetterOrDigit(c)
                        && Typeface.ofWeight(700).missing(Character.toString(c)).isEmpty())
            .mapToObj(Character::toString)
            .findFirst()
            .orElse("?");
    tile.text(
        initial.toUpperCase(Locale.ROOT),
        0,
        0,
        TextStyle.of(52, palette.shade(shell, 0.2)).bold().centered());
    roundCorners(at);
  }

  /** A clip is square, so the label's own colour is laid over the cover's corners. */
  private void roundCorners(Canvas at) {
    at.border(COVER.inset(-3), 9, 3.6, ui.color(Tone.SURFACE));
  }

  /** A band along the foot of the cover. Its words stay legible on the smallest cartridge. */
  private void drawStatus(Canvas at, String status, Rect bounds) {
    double scale = bounds.width() / WIDTH;
    TextStyle style =
        TextStyle.of(Math.max(13, 11 / scale), palette.onWall()).weight(600).centered();
    double width = Math.min(COVER.width() - 8, at.measure(status, style) + 20);
    double height = style.size() * 1.6;
    Rect band = Rect.around(COVER.centerX(), COVER.bottom() - 4 - height / 2, width, height);
    at.box(band, height / 2, palette.dusk().alpha(0.92));
    at.border(band, height / 2, 1.2, palette.gold());
    Text.fit(at, status, Layout.trim(band, 7, 0, 7, 0), style);
    ui.region(
        Region.label(
            "status-" + card.id(),
            status,
            Rect.of(
                bounds.x() + band.x() * scale,
                bounds.y() + band.y() * scale,
                width * scale,
                height * scale)));
  }

  private void drawName(Canvas at) {
    String name = name(card);
    TextStyle style = TextStyle.of(20, ui.color(Tone.INK)).bold();
    if (at.measure(Text.ellipsized(at, name, style, 400), style) * 0.8 <= NAME.width()) {
      Text.fit(at, name, NAME, style);
    } else {
      TextStyle small =
          style.size(Text.lines(at, name, style.size(15), NAME.width(), 3).size() > 2 ? 12.5 : 15);
      double height = Text.height(at, name, small, NAME.width(), 2);
      Text.paragraph(at, name, Layout.centered(NAME, NAME.width(), height), small);
    }
  }
}
