package dev.cartouche.shelf;

import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.host.JarDetails;
import dev.cartouche.core.host.JarInfo;
import dev.cartouche.core.text.SafeText;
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
import java.util.stream.Stream;

/**
 * One jar on the Manage screen: what it is, who made it, what it can reach, and where it stands.
 */
record JarPanel(JarInfo entry, JarDetails details) {
  private static final double PADDING = 16;
  private static final double GAP = 8;
  private static final double REVOKE_WIDTH = 96;
  private static final int MOST_LINES = 8;
  private static final String DOT = "  ·  ";

  /** A button, and the icon that it wears where there is room. */
  record Action(Button button, Icon icon) {}

  double height(Ui ui, double width) {
    double inner = width - 2 * PADDING;
    return 2 * PADDING
        + headingHeight(ui)
        + lineHeight(ui) * ((entry.cartridge() == null ? 1 : 2) + hashLines(width).size())
        + textHeight(ui, origin(), inner)
        + reachHeight(ui, inner)
        + textHeight(ui, entry.reason(), inner)
        + 10
        + Layout.TOUCH;
  }

  /** {@code revoke} shows while the jar has permission. */
  void draw(Ui ui, String id, Rect bounds, List<Action> actions, Button revoke) {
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
    Rect line = Layout.bottom(heading, lineHeight(ui));
    for (String facts : factLines()) {
      line = line.translate(0, line.height());
      Text.line(canvas, facts, line, soft);
    }
    for (String part : hashLines(bounds.width())) {
      line = line.translate(0, line.height());
      Text.fit(canvas, part, line, soft.size(soft.size() * 0.86));
    }
    Rect origin =
        Rect.of(inner.x(), line.bottom(), inner.width(), textHeight(ui, origin(), inner.width()));
    drawText(ui, origin(), origin);
    Rect reach = Rect.of(inner.x(), origin.bottom(), inner.width(), reachHeight(ui, inner.width()));
    drawText(ui, reach(), Layout.left(reach, reachWidth(inner.width())));
    double reason = textHeight(ui, entry.reason(), inner.width());
    drawText(ui, entry.reason(), Rect.of(inner.x(), reach.bottom(), inner.width(), reason));
    String label =
        joined("\n", title, file(), entry.sha256(), entry.reason(), credits(), reach(), origin());
    ui.region(Region.label(id, label, bounds).value(entry.state().word()));

    if (details.allowed()) {
      revoke.draw(
          ui, Rect.of(inner.right() - REVOKE_WIDTH, reach.y() + 6, REVOKE_WIDTH, Layout.TOUCH));
    }
    drawActions(ui, actions, Layout.bottom(inner, Layout.TOUCH));
  }

  private List<String> factLines() {
    return entry.cartridge() == null ? List.of(file()) : List.of(file(), credits());
  }

  private String file() {
    CartridgeInfo game = entry.cartridge();
    return joined(DOT, game == null ? "" : "Version " + game.version(), entry.fileName());
  }

  /** The access leads, so that a jar's own words can neither push it out nor pass for it. */
  private String credits() {
    CartridgeInfo game = entry.cartridge();
    if (game == null) {
      return "";
    }
    return joined(
        DOT,
        details
            .access()
            .map(access -> access.isSandboxed() ? "Sandboxed" : "Full access")
            .orElse("Not checked"),
        SafeText.line(details.license(), 30),
        game.byline().isEmpty() ? "No author named" : "By " + SafeText.line(game.byline(), 200));
  }

  private String origin() {
    return joined(
        " ",
        details.publisher().isPresent() ? SignatureText.of(details.publisher()) : "",
        details.source().isEmpty() ? "" : "From " + SafeText.line(details.source(), 120));
  }

  private String reach() {
    return details
        .access()
        .filter(access -> !access.isSandboxed())
        .map(
            access ->
                "It can reach "
                    + access.inWords()
                    + (details.allowed() ? ". It is allowed to." : ". It asks before it starts."))
        .orElse("");
  }

  private double reachWidth(double inner) {
    return details.allowed() ? inner - REVOKE_WIDTH - GAP : inner;
  }

  private double reachHeight(Ui ui, double inner) {
    return Math.max(
        details.allowed() ? Layout.TOUCH + 8 : 0, textHeight(ui, reach(), reachWidth(inner)));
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

  static Color readyColor(Ui ui) {
    return ui.color("shelf.ready", Color.rgb(0x1f6634));
  }

  /** Returns its width. */
  private static double drawState(Ui ui, JarInfo.State state, Rect heading) {
    Color color =
        switch (state) {
          case READY -> readyColor(ui);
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

  private List<String> hashLines(double width) {
    String hash = entry.sha256();
    if (hash.isEmpty()) {
      return List.of();
    }
    return width > 500
        ? List.of("SHA-256  " + hash)
        : List.of("SHA-256  " + hash.substring(0, 28), hash.substring(28));
  }

  private static void drawText(Ui ui, String text, Rect area) {
    Text.paragraph(ui.canvas(), text, area.translate(0, 6), ui.style(Measure.SMALL, Tone.INK));
  }

  private static double textHeight(Ui ui, String text, double width) {
    return text.isEmpty()
        ? 0
        : 8 + Text.height(ui.canvas(), text, ui.style(Measure.SMALL, Tone.INK), width, MOST_LINES);
  }

  private static String joined(String between, String... parts) {
    return String.join(between, Stream.of(parts).filter(part -> !part.isEmpty()).toList());
  }

  private static double headingHeight(Ui ui) {
    return ui.size(Measure.BODY) * 1.8;
  }

  private static double lineHeight(Ui ui) {
    return ui.size(Measure.SMALL) * Text.leading();
  }
}
