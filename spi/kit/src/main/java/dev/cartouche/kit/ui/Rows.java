package dev.cartouche.kit.ui;

import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;
import java.util.ArrayList;
import java.util.List;

/** Icons with a heading and a sentence each, in two columns where there is the width. */
record Rows(List<Rows.Row> rows) implements Block {
  private static final double TWO_COLUMNS = 500;
  private static final double GUTTER = 16;
  private static final int MOST_LINES = 12;

  record Row(Icon icon, String heading, String text) {}

  Rows plus(Row row) {
    List<Row> longer = new ArrayList<>(rows);
    longer.add(row);
    return new Rows(longer);
  }

  @Override
  public boolean widens() {
    return true;
  }

  @Override
  public Sized size(Ui ui, double width, boolean tight) {
    int columns = width >= TWO_COLUMNS && rows.size() > 2 ? 2 : 1;
    double cellWidth = (width - GUTTER * (columns - 1)) / columns;
    double gap = tight ? 7 : 14;
    List<Sized> cells = rows.stream().map(row -> size(ui, row, cellWidth, tight)).toList();
    List<Rect> places = new ArrayList<>();
    double top = 0;
    double bottom = -gap;
    for (int i = 0; i < cells.size(); i++) {
      int column = i % columns;
      top = column == 0 ? bottom + gap : top;
      places.add(Rect.of(column * (cellWidth + GUTTER), top, cellWidth, cells.get(i).height()));
      bottom = Math.max(bottom, top + cells.get(i).height());
    }
    return new Sized(
        bottom,
        (on, area) -> {
          for (int i = 0; i < cells.size(); i++) {
            Rect place = places.get(i).translate(area.x(), area.y());
            if (place.intersect(on.visible()).height() > 0) {
              cells.get(i).painter().accept(on, place);
            }
          }
        });
  }

  private static Sized size(Ui ui, Row row, double width, boolean tight) {
    double badge = tight ? 36 : 46;
    double indent = badge + (tight ? 10 : 14);
    TextStyle body = ui.style(Measure.BODY, Tone.INK);
    TextStyle heading = body.size(body.size() * (tight ? 0.92 : 1.06)).weight(600);
    TextStyle text =
        body.size(body.size() * (tight ? 0.8 : 0.92))
            .color(ui.color(row.heading().isEmpty() ? Tone.INK : Tone.SOFT_INK));
    double headingHeight = row.heading().isEmpty() ? 0 : heading.size() * Text.leading();
    double wordsHeight =
        headingHeight + Text.height(ui.canvas(), row.text(), text, width - indent, MOST_LINES);
    return new Sized(
        Math.max(badge, wordsHeight),
        (on, area) -> {
          Rect disc =
              Rect.of(area.x(), area.y() + Math.min(2, area.height() - badge), badge, badge);
          Surfaces.well(on, disc, on.size(Measure.BUTTON_RADIUS) * badge / 56);
          row.icon()
              .draw(
                  on.canvas(), disc.centerX(), disc.centerY(), badge * 0.56, on.color(Tone.ACCENT));
          Rect words = Layout.centered(Layout.trim(area, indent, 0, 0, 0), width, wordsHeight);
          Text.fit(on.canvas(), row.heading(), Layout.top(words, headingHeight), heading);
          Text.paragraph(on.canvas(), row.text(), Layout.trim(words, 0, headingHeight, 0, 0), text);
        });
  }
}
