package dev.cartouche.kit.ui;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Rect;
import java.util.ArrayList;
import java.util.List;

/** Where a card's parts go in a window. */
record CardLayout(
    Rect box,
    boolean hasMedallion,
    Rect title,
    Rect body,
    List<Block.Sized> blocks,
    double gap,
    double overflow,
    List<Rect> buttons) {
  private static final double MARGIN = 12;
  private static final double NARROW = 400;
  private static final double ROOMY = 460;
  private static final double WIDE = 720;
  private static final double MEDALLION = 38;
  private static final double BUTTON_GAP = 11;

  /** Room inside a scrolling body for focus rings and shadows. */
  private static final double BLEED = 7;

  /** The most generous arrangement that fits, or else the tightest, with a body that scrolls. */
  static CardLayout fit(
      Ui ui, List<Block> blocks, List<Button> buttons, boolean inRow, boolean medallion) {
    boolean widens = blocks.stream().anyMatch(Block::widens);
    double usual = widens ? ROOMY : NARROW;
    CardLayout layout = arrange(ui, blocks, buttons, usual, false, inRow, medallion);
    if (layout.overflow > 0 && widens) {
      layout = arrange(ui, blocks, buttons, WIDE, false, true, medallion);
    }
    if (layout.overflow > 0 && medallion) {
      layout = arrange(ui, blocks, buttons, usual, false, inRow, false);
    }
    if (layout.overflow > 0) {
      layout = arrange(ui, blocks, buttons, usual, true, inRow, false);
    }
    return layout.overflow > 0 ? arrange(ui, blocks, buttons, WIDE, true, true, false) : layout;
  }

  private static CardLayout arrange(
      Ui ui,
      List<Block> blocks,
      List<Button> buttons,
      double widest,
      boolean tight,
      boolean inRow,
      boolean medallion) {
    Rect room = Layout.trim(ui.window().inset(MARGIN), 0, medallion ? MEDALLION : 0, 0, 0);
    double width = Math.min(widest, room.width() - (tight ? 0 : 12));
    double pad = tight ? 18 : 24;

    double inner = width - 2 * pad;
    List<Block.Sized> sized = blocks.stream().map(block -> block.size(ui, inner, tight)).toList();
    double wanted = sized.stream().mapToDouble(Block.Sized::height).sum();

    int columns = inRow ? columns(ui, buttons, inner) : 1;
    int rows = (buttons.size() + columns - 1) / columns;
    double buttonHeight = tight ? 50 : 58;
    double foot = Math.max(0, rows * (buttonHeight + BUTTON_GAP) - BUTTON_GAP);
    double head = medallion ? 46 : tight ? 15 : 24;
    double titleHeight = ui.size(Measure.TITLE) * 1.2;
    double base = pad + (tight ? 2 : 6);
    double bare = head + titleHeight + wanted + foot + base;
    int gaps = sized.size() + 1;
    double gap = tight ? Math.max(10, Math.min(16, Math.floor((room.height() - bare) / gaps))) : 18;
    double overflow = Math.max(0, bare + gaps * gap - room.height());

    Rect box = Layout.centered(room, width, bare + gaps * gap);
    Rect content = Layout.trim(box, pad, head, pad, base);
    Rect body = Layout.trim(content, 0, titleHeight + gap, 0, foot + gap);
    List<Rect> places = new ArrayList<>();
    for (Rect line : Layout.column(Layout.bottom(content, foot), rows, BUTTON_GAP)) {
      // Buttons left over from full rows go first, so the leading one gets the most room.
      int count = places.isEmpty() ? buttons.size() - (rows - 1) * columns : columns;
      double span = buttons.size() == 1 ? NARROW - 2 * pad : line.width();
      places.addAll(Layout.row(Layout.centered(line, span, line.height()), count, BUTTON_GAP));
    }
    return new CardLayout(
        box, medallion, Layout.top(content, titleHeight), body, sized, gap, overflow, places);
  }

  private static int columns(Ui ui, List<Button> buttons, double width) {
    double each = buttons.stream().mapToDouble(button -> button.width(ui)).max().orElse(width);
    int most = Math.max(1, (int) ((width + BUTTON_GAP) / (each * 0.85 + BUTTON_GAP)));
    int rows = Math.max(1, (buttons.size() + most - 1) / most);
    return Math.max(1, (buttons.size() + rows - 1) / rows);
  }

  void drawBody(Ui ui) {
    Rect port = Layout.trim(body, -14, -BLEED, -14, -BLEED);
    ui.cardScroller()
        .draw(
            ui,
            port,
            port.height() + overflow,
            on -> {
              double y = body.y();
              for (Block.Sized block : blocks) {
                block.painter().accept(on, Rect.of(body.x(), y, body.width(), block.height()));
                y += block.height() + gap;
              }
            });
    if (overflow > 0.5) {
      Color surface = ui.color(Tone.SURFACE);
      Rect top = Layout.trim(Layout.top(port, BLEED), 0, -1, 10, 0);
      Rect bottom = Layout.trim(Layout.bottom(port, BLEED), 0, 0, 10, -1);
      ui.canvas().box(top, 0, Gradient.vertical(top, surface, surface.alpha(0)));
      ui.canvas().box(bottom, 0, Gradient.vertical(bottom, surface.alpha(0), surface));
    }
  }
}
