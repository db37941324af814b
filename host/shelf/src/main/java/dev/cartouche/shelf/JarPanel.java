package dev.cartouche.shelf;

import dev.cartouche.core.host.JarInfo;
import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import java.util.List;

/** One jar on the Manage screen: its name, version, state, file, SHA-256 and reason. */
final class JarPanel {
  private static final double PADDING = 16;
  private static final double GAP = 8;
  private static final int MOST_REASON_LINES = 8;

  /** A button, and the icon that it wears where there is room. */
  record Action(Button button, Icon icon) {}

  private JarPanel() {}

  static double height(Ui ui, JarInfo entry, double width) {
    return 2 * PADDING
        + headingHeight(ui)
        + lineHeight(ui) * (1 + hashLines(entry, width).size())
        + reasonHeight(ui, entry, width)
        + 10
        + Layout.TOUCH;
  }

  static void draw(Ui ui, String id, JarInfo entry, Rect bounds, List<Action> actions) {
    Canvas canvas = ui.canvas();
    ui.panel(bounds);
    Rect inner = bounds.inset(PADDING);
    Rect heading = Layout.top(inner, headingHeight(ui));
    double badge = drawState(ui, entry.state(), heading);
    String title = entry.title();
    Text.fit(
        canvas,
        title,
        Layout.trim(heading, 0, 0, badge + 8, 0),
        ui.style(Measure.BODY, Tone.INK).size(ui.size(Measure.BODY) * 1.2).weight(600));

    TextStyle soft = ui.style(Measure.SMALL, Tone.SOFT_INK);
    String file =
        (entry.cartridge() == null ? "" : "Version " + entry.cartridge().version() + "  ·  ")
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
                id, String.join("\n", title, file, entry.sha256(), entry.reason()).strip(), bounds)
            .value(entry.state().word()));

    drawActions(ui, actions, Layout.bottom(inner, Layout.TOUCH));
  }

  /**
   * Each is as wide as its label needs, so all are lettered alike. Icons go first if room is short.
   */
  private static void drawActions(Ui ui, List<Action> actions, Rect row) {
    double room = row.width() - GAP * (actions.size() - 1);
    List<Button> buttons =
        actions.stream().map(action -> action.button().icon(action.icon())).toList();
    if (width(ui, buttons) > room * 1.06) {
      buttons = actions.stream().map(Action::button).toList();
    }
    double squeeze = Math.max(0, width(ui, buttons) - room) / buttons.size();
    double x = row.x() + Math.max(0, room - width(ui, buttons));
    for (Button button : buttons) {
      double width = button.width(ui) - squeeze;
      button.draw(ui, Rect.of(x, row.y(), width, row.height()));
      x += width + GAP;
    }
  }

  private static double width(Ui ui, List<Button> buttons) {
    return buttons.stream().mapToDouble(button -> button.width(ui)).sum();
  }

  /** Returns its width. */
  private static double drawState(Ui ui, JarInfo.State state, Rect heading) {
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

  private static List<String> hashLines(JarInfo entry, double width) {
    String hash = entry.sha256();
    if (hash.isEmpty()) {
      return List.of();
    }
    return width > 560
        ? List.of("SHA-256  " + hash)
        : List.of("SHA-256  " + hash.substring(0, 28), hash.substring(28));
  }

  private static double reasonHeight(Ui ui, JarInfo entry, double width) {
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
    return ui.size(Measure.SMALL) * Text.leading();
  }
}
