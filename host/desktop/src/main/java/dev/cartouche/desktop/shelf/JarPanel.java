package dev.cartouche.desktop.shelf;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import java.util.List;

/** One jar on the Manage screen: its name, version, state, file, SHA-256 and reason. */
final class JarPanel {
  private static final double PADDING = 16;
  private static final double WIDEST_BUTTON = 150;
  private static final int MOST_REASON_LINES = 8;

  private JarPanel() {}

  static double height(Ui ui, Entry entry, double width) {
    return 2 * PADDING
        + headingHeight(ui)
        + lineHeight(ui) * (1 + hashLines(entry, width).size())
        + reasonHeight(ui, entry, width)
        + 10
        + Layout.TOUCH;
  }

  static void draw(Ui ui, String id, Entry entry, Rect bounds, List<Button> buttons) {
    Canvas canvas = ui.canvas();
    ui.panel(bounds);
    Rect inner = bounds.inset(PADDING);
    Rect heading = Layout.top(inner, headingHeight(ui));
    double badge = drawState(ui, entry.state(), heading);
    String title = entry.manifest() == null ? entry.fileName() : entry.cartridge().name();
    Text.fit(
        canvas,
        title,
        Layout.trim(heading, 0, 0, badge + 8, 0),
        ui.style(Measure.BODY, Tone.INK).size(ui.size(Measure.BODY) * 1.2).weight(600));

    TextStyle soft = ui.style(Measure.SMALL, Tone.SOFT_INK);
    String file =
        (entry.manifest() == null ? "" : "Version " + entry.cartridge().version() + "  ·  ")
            + entry.fileName();
    Rect line = Rect.of(inner.x(), heading.bottom(), inner.width(), lineHeight(ui));
    Text.line(canvas, file, line, soft);
    for (String part : hashLines(entry, bounds.width())) {
      line = line.translate(0, line.height());
      Text.fit(canvas, part, line, soft.size(soft.size() * 0.86));
    }
    Rect reason =
        Rect.of(
            inner.x(), line.bottom() + 6, inner.width(), reasonHeight(ui, entry, bounds.width()));
    Text.paragraph(canvas, entry.reason(), reason, ui.style(Measure.SMALL, Tone.INK));
    ui.region(
        Region.label(
                id,
                String.join("\n", title, file, entry.jar().sha256(), entry.reason()).strip(),
                bounds)
            .value(entry.state().word()));

    double each = Math.min(WIDEST_BUTTON, (inner.width() - 16) / 3);
    Rect row = Layout.right(Layout.bottom(inner, Layout.TOUCH), (each + 8) * buttons.size() - 8);
    List<Rect> places = Layout.row(row, buttons.size(), 8);
    for (int i = 0; i < buttons.size(); i++) {
      buttons.get(i).draw(ui, places.get(i));
    }
  }

  /** Returns its width. */
  private static double drawState(Ui ui, Entry.State state, Rect heading) {
    Color color =
        switch (state) {
          case READY -> ui.color("shelf.ready", Color.rgb(0x1f6634));
          case REFUSED -> ui.color("shelf.refused", Color.rgb(0xa8231c));
          case SUPERSEDED, DISABLED -> ui.color(Tone.SOFT_INK);
        };
    TextStyle style = ui.style(Measure.SMALL, Tone.SURFACE).weight(600).centered();
    double width = ui.canvas().measure(state.word(), style) + 22;
    Rect pill = Layout.centered(Layout.right(heading, width), width, style.size() + 11);
    ui.canvas().box(pill, pill.height(), color);
    ui.canvas().text(state.word(), pill.centerX(), pill.centerY() - 0.5, style);
    return width;
  }

  private static List<String> hashLines(Entry entry, double width) {
    String hash = entry.jar().sha256();
    if (hash.isEmpty()) {
      return List.of();
    }
    return width > 560
        ? List.of("SHA-256  " + hash)
        : List.of("SHA-256  " + hash.substring(0, 28), hash.substring(28));
  }

  private static double reasonHeight(Ui ui, Entry entry, double width) {
    return entry.reason().isEmpty()
        ? 0
        : 8
            + Text.height(
                ui.canvas(),
                entry.reason(),
                ui.style(Measure.SMALL, Tone.INK),
                width - 2 * PADDING,
                MOST_REASON_LINES);
  }

  private static double headingHeight(Ui ui) {
    return ui.size(Measure.BODY) * 1.8;
  }

  private static double lineHeight(Ui ui) {
    return ui.size(Measure.SMALL) * Text.LEADING;
  }
}
