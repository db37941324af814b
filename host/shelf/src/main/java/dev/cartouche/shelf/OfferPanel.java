package dev.cartouche.shelf;

import dev.cartouche.core.host.Online;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Toggle;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;

/** One game that an address offers: its cover, what it says it is, and a switch to pick it. */
record OfferPanel(Online.Game game) {
  private static final double PADDING = 16;
  private static final double COVER_HEIGHT = 90;
  private static final double COVER_WIDTH = 120;
  private static final double SWITCH_WIDTH = 120;
  private static final double WIDE = 600;
  private static final int MOST_LINES = 10;

  double height(Ui ui, double width) {
    return 2 * PADDING
        + COVER_HEIGHT
        + remarkHeight(ui, width - 2 * PADDING)
        + (width < WIDE && game.isWanted() ? Layout.TOUCH - 4 : 0);
  }

  void draw(Ui ui, Rect bounds, Optional<Image> cover, boolean picked, Consumer<Boolean> pick) {
    Canvas canvas = ui.canvas();
    ui.panel(bounds);
    Rect inner = bounds.inset(PADDING);
    Rect top = Layout.top(inner, COVER_HEIGHT);
    boolean beside = bounds.width() >= WIDE && game.isWanted();
    drawCover(ui, Layout.left(top, COVER_WIDTH), cover);

    Rect words = Layout.trim(top, COVER_WIDTH + 14, 0, beside ? SWITCH_WIDTH + 12 : 0, 0);
    TextStyle title = ui.style(Measure.BODY, Tone.INK).weight(600);
    String name = SafeText.line(game.name(), 80);
    String summary = SafeText.line(game.summary(), 300);
    Text.fit(canvas, name, Layout.top(words, 26), title.size(title.size() * 1.2));
    Rect facts = Layout.top(words, 22).translate(0, 26);
    TextStyle soft = ui.style(Measure.SMALL, Tone.SOFT_INK);
    boolean installed = game.standing() == Online.Standing.INSTALLED;
    Text.fit(
        canvas, facts(), facts, installed ? soft.color(JarPanel.readyColor(ui)).weight(600) : soft);
    Text.paragraph(canvas, summary, Layout.trim(words, 0, 49, 0, 0), remarkStyle(ui));
    Rect remark =
        Rect.of(inner.x(), top.bottom() + 8, inner.width(), remarkHeight(ui, inner.width()));
    Text.paragraph(
        canvas, game.remark(), remark.intersect(inner.inset(-1)), remarkStyle(ui).weight(600));

    ui.region(
        Region.label(
                "offer-" + game.id(),
                String.join("\n", name, facts(), summary, game.remark()),
                bounds)
            .value(game.standing().name().toLowerCase(Locale.ROOT)));
    if (game.isWanted()) {
      Rect row = Layout.bottom(inner, Layout.TOUCH).translate(0, 6);
      Toggle.of("pick-" + game.id(), "Pick", picked, pick)
          .draw(
              ui,
              Layout.right(
                  beside ? Layout.centered(top, top.width(), Layout.TOUCH) : row, SWITCH_WIDTH));
    }
  }

  private String facts() {
    String size =
        game.size() < 1e6
            ? Math.max(1, game.size() / 1000) + " kB"
            : Math.round(game.size() / 1e5) / 10.0 + " MB";
    return "Version "
        + SafeText.line(game.version(), 24)
        + "  ·  "
        + (game.standing() == Online.Standing.INSTALLED ? "Installed" : size);
  }

  private static void drawCover(Ui ui, Rect frame, Optional<Image> cover) {
    Canvas canvas = ui.canvas();
    canvas.box(frame, 12, ui.color(Tone.WELL));
    if (cover.isEmpty()) {
      Icon.GAMEPAD.draw(canvas, frame.centerX(), frame.centerY(), 48, ui.color(Tone.EDGE));
      return;
    }
    Image image = cover.get();
    double scale = Math.min(frame.width() / image.width(), frame.height() / image.height());
    canvas.image(image, Layout.centered(frame, image.width() * scale, image.height() * scale), 12);
  }

  private double remarkHeight(Ui ui, double width) {
    return game.remark().isEmpty()
        ? 0
        : 8
            + Text.height(
                ui.canvas(), game.remark(), remarkStyle(ui).weight(600), width, MOST_LINES);
  }

  private static TextStyle remarkStyle(Ui ui) {
    return ui.style(Measure.SMALL, Tone.INK);
  }
}
