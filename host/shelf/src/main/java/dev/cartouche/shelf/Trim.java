package dev.cartouche.shelf;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Feel;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import java.util.List;
import java.util.Optional;

/** What surrounds the shelves: the header, the host's notice, and word of any refused jars. */
final class Trim {
  private static final double WIDE = 720;
  private static final double FOOTER = 64;
  private static final double NOTICE_SIDES = 100;

  private final Ui ui;
  private final Palette palette;
  private final Optional<String> notice;
  private final int refused;
  private final Rect header;
  private final Rect banner;
  private final Rect footer;

  Trim(Ui ui, Palette palette, Optional<String> notice, int refused) {
    this.ui = ui;
    this.palette = palette;
    this.notice = notice;
    this.refused = refused;
    Rect window = ui.window();
    header = Layout.top(window, Math.min(window.width(), window.height()) < 500 ? 66 : 88);
    double height = notice.map(text -> Math.max(52, noticeHeight(text) + 20)).orElse(0.0);
    banner = Rect.of(0, header.bottom(), window.width(), height);
    footer = Layout.bottom(window, refused > 0 && window.width() < WIDE ? FOOTER : 0);
  }

  /** The room left for the shelves. */
  Rect port() {
    return Layout.trim(ui.window(), 0, banner.bottom(), 0, footer.height());
  }

  void draw(List<Button> tools, Runnable dismiss, Runnable explain) {
    Canvas canvas = ui.canvas();
    Rect under = Rect.of(0, banner.bottom(), header.width(), 14);
    canvas.box(
        under, 0, Gradient.vertical(under, palette.dusk().alpha(0.55), palette.dusk().alpha(0)));
    canvas.box(
        header, 0, Gradient.vertical(header, palette.dusk(), palette.shade(palette.wall(), 0.68)));
    canvas.box(Layout.bottom(header, 2), 0, palette.gold().mix(palette.wood(), 0.7));
    notice.ifPresent(text -> drawNotice(text, dismiss));

    double size = header.height() < 80 ? 48 : 54;
    double margin = header.height() < 80 ? 12 : 22;
    Rect bar = Layout.centered(header, header.width() - 2 * margin, size).translate(0, -1);
    double gap = bar.width() < 400 ? 6 : 10;
    Rect toolbar = Layout.right(bar, tools.size() * (size + gap) - gap);
    Rect mark = Layout.left(bar, Math.min(size * 4.1, bar.width() - toolbar.width() - 14));
    Room.wordmark(canvas, palette, mark);
    ui.region(Region.label("title", "Cartouche", mark));
    if (refused > 0) {
      String label = refused + (refused == 1 ? " jar was refused" : " jars were refused");
      Button button =
          Button.secondary("refusals", label, explain)
              .icon(Icon.WARNING)
              .value(Integer.toString(refused));
      Rect between = Layout.trim(bar, mark.width() + 12, 0, toolbar.width() + gap, 0);
      if (footer.height() > 0) {
        canvas.box(footer, 0, palette.dusk());
        button.draw(ui, Layout.centered(footer.inset(8), button.width(ui), 48));
      } else {
        button.draw(ui, Layout.right(between, Math.min(between.width(), button.width(ui))));
      }
    }
    for (int i = 0; i < tools.size(); i++) {
      tools.get(i).draw(ui, Layout.left(toolbar, size).translate(i * (size + gap), 0));
    }
  }

  private void drawNotice(String text, Runnable dismiss) {
    Canvas canvas = ui.canvas();
    Feel feel = Button.secondary("notice", text, dismiss).declare(ui, banner.inset(2), 6);
    canvas.box(banner, 0, ui.color(feel == Feel.RESTING ? Tone.SURFACE : Tone.WELL));
    Icon.INFO.draw(canvas, banner.x() + 30, banner.centerY(), 26, ui.color(Tone.ACCENT));
    Rect words =
        Layout.centered(banner, banner.width() - NOTICE_SIDES, noticeHeight(text)).translate(6, 0);
    Text.paragraph(canvas, text, words, noticeStyle());
    Icon.CLOSE.draw(canvas, banner.right() - 26, banner.centerY(), 20, ui.color(Tone.SOFT_INK));
  }

  private double noticeHeight(String text) {
    Rect window = ui.window();
    return Text.height(
        ui.canvas(),
        text,
        noticeStyle(),
        window.width() - NOTICE_SIDES,
        window.height() < 500 ? 2 : 5);
  }

  private TextStyle noticeStyle() {
    return ui.style(header.height() < 80 ? Measure.SMALL : Measure.BODY, Tone.INK);
  }
}
