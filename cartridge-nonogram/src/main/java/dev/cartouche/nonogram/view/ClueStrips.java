package dev.cartouche.nonogram.view;

import dev.cartouche.kit.ui.Layout;
import dev.cartouche.nonogram.play.Change;
import dev.cartouche.nonogram.play.Place;
import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Line;
import dev.cartouche.nonogram.rules.Puzzle;
import dev.cartouche.nonogram.rules.Run;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The clues along the top and left, each number fading once its run is surely placed. */
final class ClueStrips {
  /** In dp. Smaller numbers would be specks, so a bar of their length stands in for them. */
  private static final double SMALLEST_FONT = 4;

  private final Puzzle puzzle;
  private final Viewport view;
  private final Map<Line, boolean[]> placed = new HashMap<>();
  private final Map<Line, Boolean> met = new HashMap<>();
  private Board board;

  ClueStrips(Puzzle puzzle, Board board, Viewport view) {
    this.puzzle = puzzle;
    this.board = board;
    this.view = view;
  }

  /** Takes the board after some changes, and forgets what it knew of their lines. */
  void update(Board changed, List<Change> changes) {
    board = changed;
    for (Change change : changes) {
      for (Line line : through(change.place())) {
        placed.remove(line);
        met.remove(line);
      }
    }
  }

  static List<Line> through(Place place) {
    return List.of(Line.row(place.row()), Line.column(place.column()));
  }

  /** Draws the clues in view, tinting the strips of some lines. */
  void draw(Canvas canvas, Palette palette, Map<Line, Color> tints) {
    TextStyle ink = TextStyle.of(view.font(), palette.clue()).weight(600).centered();
    TextStyle faded = ink.color(palette.fadedClue()).weight(400);
    TextStyle fadedOnTint = faded.color(faded.color().mix(ink.color(), 0.3));
    Color strip = palette.strip();
    for (boolean ofRows : new boolean[] {true, false}) {
      Canvas band = view.isZoomed() ? canvas.clip(view.band(ofRows)) : canvas;
      Viewport.Span span = ofRows ? view.rows() : view.columns();
      double gap = Math.min(2, view.cell() * 0.04);
      // Strips first and numbers after, so that each takes one draw call.
      for (int i = span.from(); i < span.to(); i++) {
        Line line = new Line(ofRows, i);
        Rect box = view.bounds(line);
        Color tint = tints.get(line);
        band.box(
            ofRows ? Layout.trim(box, 0, gap, 0, gap) : Layout.trim(box, gap, 0, gap, 0),
            Math.min(10, view.cell() * 0.22),
            tint != null ? strip.mix(tint, 0.42) : strip.alpha(i % 2 == 0 ? 0.92 : 0.66));
      }
      for (int i = span.from(); i < span.to(); i++) {
        Line line = new Line(ofRows, i);
        drawClue(band, line, ink, tints.containsKey(line) ? fadedOnTint : faded);
      }
    }
  }

  private void drawClue(Canvas canvas, Line line, TextStyle ink, TextStyle faded) {
    List<Run> runs = puzzle.clues().of(line);
    Rect box = view.bounds(line);
    double font = ink.size();
    double room = (line.isRow() ? box.width() : box.height()) - 0.5 * font;
    double length = runs.isEmpty() ? step(line, 0) : 0;
    for (Run run : runs) {
      length += step(line, run.length());
    }
    if (font < SMALLEST_FONT) {
      Rect bar =
          line.isRow() ? Layout.right(box, length + font) : Layout.bottom(box, length + font);
      canvas.box(bar.inset(view.cell() * 0.3), 0, (isMet(line) ? faded : ink).color().alpha(0.6));
      return;
    }
    if (runs.isEmpty()) {
      put(canvas, line, "0", room - length / 2, isMet(line) ? faded : ink);
      return;
    }
    // A clue too long for its strip slides with the view, to show the numbers of that part of it.
    boolean cut = length > room + 0.01;
    double at = (room - length) * (cut ? view.progress(line.isRow()) : 1);
    double first = cut && at < -0.01 ? 0.6 * font : -0.01;
    double last = cut && at + length > room + 0.01 ? room - 0.6 * font : room + 0.01;
    for (int i = 0; i < runs.size(); i++) {
      Run run = runs.get(i);
      double step = step(line, run.length());
      if (at >= first && at + step <= last) {
        boolean done = placed(line)[i];
        TextStyle style = done ? faded : ink;
        if (puzzle.clues().inColor()) {
          drawChip(canvas, line, run, at, done, style);
        } else {
          put(
              canvas,
              line,
              Integer.toString(run.length()),
              at + step / 2,
              fitted(style, line, run));
        }
      }
      at += step;
    }
    if (first > 0) {
      put(canvas, line, line.isRow() ? "‹" : "···", 0.2 * font, ink);
    }
    if (last < room) {
      put(canvas, line, line.isRow() ? "›" : "···", room - 0.2 * font, ink);
    }
  }

  /** A number on its colour, of which only an outline is left once the run is placed. */
  private void drawChip(
      Canvas canvas, Line line, Run run, double at, boolean done, TextStyle style) {
    double font = view.font();
    double step = step(line, run.length());
    double across = Math.min(0.86 * view.cell(), 1.5 * font);
    Rect chip = spot(line, at + step / 2, step - 0.1 * font, across);
    Color color = Swatches.color(puzzle.clues(), run.ink());
    if (done) {
      canvas.border(chip, 0.26 * font, Math.max(1, 0.07 * font), color.alpha(0.55));
    } else {
      canvas.box(chip, 0.26 * font, color);
      if (Math.abs(Swatches.luminance(color) - Swatches.luminance(style.color())) > 0.8) {
        // So far from the text's colour, it would be lost on the strip.
        canvas.border(chip, 0.26 * font, 1, style.color().alpha(0.4));
      }
    }
    double symbol = view.showsSymbols() ? Viewport.SYMBOL * font : 0;
    if (symbol > 0) {
      Swatches.drawSymbol(
          canvas.fade(done ? 0.4 : 1),
          run.ink(),
          spot(line, at + step - 0.72 * symbol, symbol, symbol),
          done ? Swatches.textOn(style.color()) : color);
    }
    put(
        canvas,
        line,
        Integer.toString(run.length()),
        at + (step - symbol) / 2,
        fitted(done ? style : style.color(Swatches.textOn(color)), line, run));
  }

  /** A column's wide numbers shrink, so that they stand apart from those beside them. */
  private TextStyle fitted(TextStyle style, Line line, Run run) {
    double most = view.cell() * (run.length() < 100 ? 0.58 : 0.42);
    return line.isRow() || run.length() < 10 || view.font() <= most
        ? style
        : style.size(style.size() * most / view.font());
  }

  /** A box about a point so far along a line's strip. */
  private Rect spot(Line line, double along, double length, double across) {
    Rect box = view.bounds(line);
    double offset = 0.25 * view.font() + along;
    return line.isRow()
        ? Rect.around(box.x() + offset, box.centerY(), length, across)
        : Rect.around(box.centerX(), box.y() + offset, across, length);
  }

  private void put(Canvas canvas, Line line, String text, double along, TextStyle style) {
    Rect point = spot(line, along, 0, 0);
    canvas.text(text, point.x(), point.y(), style);
  }

  private double step(Line line, int number) {
    return view.ems(line.isRow(), number) * view.font();
  }

  /** For each number of a clue, 1 if it has faded and 0 if not. */
  String fading(Line line) {
    if (puzzle.clues().of(line).isEmpty()) {
      return isMet(line) ? "1" : "0";
    }
    StringBuilder text = new StringBuilder();
    for (boolean faded : placed(line)) {
      text.append(faded ? '1' : '0');
    }
    return text.toString();
  }

  private boolean[] placed(Line line) {
    return placed.computeIfAbsent(line, unknown -> puzzle.placed(board, unknown));
  }

  private boolean isMet(Line line) {
    return met.computeIfAbsent(line, unknown -> puzzle.isMet(board, unknown));
  }
}
