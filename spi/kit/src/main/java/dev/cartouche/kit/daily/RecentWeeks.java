package dev.cartouche.kit.daily;

import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import java.time.LocalDate;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;

/** A calendar that ends with this week. Unlike a month's, it still shows a streak on the 1st. */
record RecentWeeks(DaysWon won, LocalDate today, UnaryOperator<String> words) {
  private static final int WEEKS = 5;
  private static final double HEADING = 24;
  private static final double WEEKDAY = 20;
  private static final List<String> WEEKDAYS =
      List.of("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun");
  private static final List<String> MONTHS =
      List.of(
          "January",
          "February",
          "March",
          "April",
          "May",
          "June",
          "July",
          "August",
          "September",
          "October",
          "November",
          "December");

  /** Its region's label is the heading, and its value the days of the month that show as won. */
  void draw(Ui ui, Rect area) {
    int now = DaysWon.number(today);
    // Day 0 was a Thursday.
    int first = now - Math.floorMod(now + 3, 7) - 7 * (WEEKS - 1);
    String heading =
        month(first).equals(month(now)) ? month(now) : month(first) + " – " + month(now);
    Text.fit(
        ui.canvas(),
        heading,
        Layout.top(area, HEADING),
        ui.style(Measure.BODY, Tone.INK).weight(600).centered());
    List<Rect> columns = Layout.row(Layout.top(area, WEEKDAY).translate(0, HEADING), 7, 0);
    TextStyle small = ui.style(Measure.SMALL, Tone.SOFT_INK).centered();
    for (int i = 0; i < 7; i++) {
      Text.fit(ui.canvas(), words.apply(WEEKDAYS.get(i)), columns.get(i), small);
    }
    List<Rect> cells = Layout.grid(Layout.trim(area, 0, HEADING + WEEKDAY + 2, 0, 0), 7, WEEKS, 0);
    for (int i = 0; i < cells.size(); i++) {
      if (i % 7 < 6 && won.has(first + i) && won.has(first + i + 1)) {
        Rect cell = cells.get(i);
        Rect link = Rect.around(cell.right(), cell.centerY(), cell.width(), disc(cell).height());
        ui.canvas().box(link, 0, ui.color(Tone.SURFACE).mix(ui.color(Tone.ACCENT), 0.3));
      }
    }
    StringJoiner shownWon = new StringJoiner(" ");
    for (int i = 0; i < cells.size(); i++) {
      String number = Integer.toString(LocalDate.ofEpochDay((long) first + i).getDayOfMonth());
      drawDay(ui, disc(cells.get(i)), number, won.has(first + i), first + i == now);
      if (won.has(first + i)) {
        shownWon.add(number);
      }
    }
    ui.region(Region.label("calendar", heading, area).value(shownWon.toString()));
  }

  private String month(int day) {
    return words.apply(MONTHS.get(LocalDate.ofEpochDay(day).getMonthValue() - 1));
  }

  private static Rect disc(Rect cell) {
    double side = Math.min(cell.width(), cell.height()) - 4;
    return Layout.centered(cell, side, side);
  }

  private static void drawDay(Ui ui, Rect disc, String number, boolean isWon, boolean isToday) {
    Color ink = ui.color(Tone.SOFT_INK);
    if (isWon) {
      ui.canvas().box(disc, disc.width(), ui.color(Tone.ACCENT));
      ink = ui.color(Tone.ON_ACCENT);
    }
    if (isToday) {
      ui.canvas().border(disc.inset(-2), disc.width(), 2, ui.color(Tone.INK));
    }
    TextStyle style =
        ui.style(Measure.SMALL, Tone.INK).color(ink).weight(isWon || isToday ? 700 : 500);
    ui.canvas().text(number, disc.centerX(), disc.centerY(), style.centered());
  }
}
