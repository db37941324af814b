package dev.cartouche.desktop.author;

import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import java.util.ArrayList;
import java.util.List;

/** Says over the game that a build is under way, or why it failed. Input passes through it. */
final class BuildBanner {
  private static final Color FAILED = Color.rgb(0x5a1220);
  private static final Color BUSY = Color.rgb(0x1f3550);
  private static final TextStyle HEADING = TextStyle.of(19, Color.WHITE).bold();
  private static final TextStyle PLACE = TextStyle.of(17, Color.rgb(0xffd479)).weight(600);
  private static final TextStyle MESSAGE = TextStyle.of(16, Color.WHITE);
  private static final TextStyle QUIET = TextStyle.of(15, Color.rgb(0xf0c8ce));
  private static final double PADDING = 14;
  private static final double GAP = 8;

  private record Row(String text, TextStyle style, double above) {
    double height() {
      return above + style.size() * Text.leading();
    }
  }

  private BuildBanner() {}

  static void draw(Ui ui, ProjectBuilder.Status status) {
    if (status.building()) {
      double width = ui.canvas().measure("Building…", HEADING) + 2 * PADDING;
      panel(ui, "building", BUSY, width, List.of(new Row("Building…", HEADING, 0)));
    } else if (!status.problems().isEmpty()) {
      double width = Math.min(720, ui.window().width() - 2 * GAP);
      panel(ui, "build-error", FAILED, width, rows(ui, status.problems(), width - 2 * PADDING));
    }
  }

  /** The first problem, and as many more as fit in half the window. */
  private static List<Row> rows(Ui ui, List<BuildProblem> problems, double width) {
    Canvas canvas = ui.canvas();
    List<Row> rows = new ArrayList<>(List.of(new Row("The build failed", HEADING, 0)));
    for (int i = 0; i < problems.size(); i++) {
      BuildProblem problem = problems.get(i);
      List<Row> more = new ArrayList<>(List.of(new Row(problem.place(), PLACE, GAP)));
      Text.lines(canvas, problem.message(), MESSAGE, width, 7)
          .forEach(line -> more.add(new Row(line, MESSAGE, 0)));
      Text.lines(canvas, problem.source(), QUIET, width, 2)
          .forEach(line -> more.add(new Row(line, QUIET, 0)));
      if (i > 0 && height(rows) + height(more) > ui.window().height() / 2) {
        rows.add(new Row((problems.size() - i) + " more in the terminal", QUIET, GAP));
        break;
      }
      rows.addAll(more);
    }
    return rows;
  }

  private static void panel(Ui ui, String id, Color color, double width, List<Row> rows) {
    Rect panel = Rect.of(ui.window().centerX() - width / 2, GAP, width, height(rows) + 2 * PADDING);
    ui.canvas().shadow(panel.translate(0, 3), 14, 8, Color.BLACK.alpha(0.4));
    ui.canvas().box(panel, 14, color);
    double y = panel.y() + PADDING;
    for (Row row : rows) {
      Rect line =
          Rect.of(
              panel.x() + PADDING, y + row.above(), width - PADDING, row.height() - row.above());
      Text.line(ui.canvas(), row.text(), line, row.style());
      y += row.height();
    }
    ui.region(Region.label(id, String.join("\n", rows.stream().map(Row::text).toList()), panel));
  }

  private static double height(List<Row> rows) {
    return rows.stream().mapToDouble(Row::height).sum();
  }
}
