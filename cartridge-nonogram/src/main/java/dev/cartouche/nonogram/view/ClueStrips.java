package dev.cartouche.nonogram.view;

import dev.cartouche.kit.ui.Layout;
import dev.cartouche.nonogram.play.Notes;
import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.nonogram.rules.Line;
import dev.cartouche.nonogram.rules.Run;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The clues along the top and left, each number fading once its run is surely placed. */
final class ClueStrips {
  /** In dp. Smaller numbers would be specks, so a bar of their length stands in for them. */
  private static final double SMALLEST_FONT = 4;

  /** Contrast keeps a faded number from being very pale, so it also shrinks. */
  private static final double FADED_SIZE = 0.7;

  private final Clues clues;
  private final Viewport view;
  private final ClueStates states;

  ClueStrips(Clues clues, Viewport view, ClueStates states) {
    this.clues = clues;
    this.view = view;
    this.states = states;
  }

  /** The number nearest to a point on the strips. */
  Optional<Notes.Tick> numberAt(double x, double y) {
    boolean inRow = view.band(true).contains(x, y);
    if (!inRow && !view.band(false).contains(x, y)) {
      return Optional.empty();
    }
    Line line = view.nearest(x, y).lines().get(inRow ? 0 : 1);
    List<Run> runs = clues.of(line);
    Rect origin = spot(line, start(line), 0, 0);
    double along = inRow ? x - origin.x() : y - origin.y();
    for (int run = 0; run < runs.size(); run++) {
      along -= step(line, runs.get(run).length());
      if (along < 0 || run == runs.size() - 1) {
        return Optional.of(new Notes.Tick(line, run));
      }
    }
    return Optional.empty();
  }

  /** Draws the clues in view, tinting the strips of some lines. */
  void draw(Canvas canvas, Palette palette, Map<Line, Color> tints) {
    TextStyle ink = TextStyle.of(view.font(), palette.clue()).weight(600).centered();
    TextStyle faded = ink.color(palette.fadedClue()).weight(400).size(FADED_SIZE * view.font());
    TextStyle fadedOnTint = faded.color(faded.color().mix(ink.color(), 0.3));

    for (boolean ofRows : new boolean[] {true, false}) {
      Canvas band = view.isZoomed() ? canvas.clip(view.band(ofRows)) : canvas;
      Viewport.Span span = ofRows ? view.rows() : view.columns();

      // Strips first and numbers after, so that each takes one draw call.
      for (int i = span.from(); i < span.to(); i++) {
        Line line = new Line(ofRows, i);
        drawStrip(band, line, palette, tints.get(line));
      }
      for (int i = span.from(); i < span.to(); i++) {
        Line line = new Line(ofRows, i);
        drawClue(
            band,
            line,
            ink,
            tints.containsKey(line) || states.isBroken(line) ? fadedOnTint : faded);
      }
    }
  }

  private void drawStrip(Canvas canvas, Line line, Palette palette, @Nullable Color tint) {
    double gap = Math.min(2, Math.max(0.04 * view.cell(), view.cell() < 8 ? 0 : 0.6));
    Rect box =
        line.isRow()
            ? Layout.trim(view.bounds(line), 0, gap, 0, gap)
            : Layout.trim(view.bounds(line), gap, 0, gap, 0);
    double radius = Math.min(10, view.cell() * 0.22);
    Color strip = palette.strip();
    if (states.isBroken(line)) {
      canvas.box(box, radius, strip.mix(palette.cross(), 0.2));
      canvas.border(box, radius, Math.min(3, 0.5 + 0.08 * view.cell()), palette.cross());
      return;
    }
    canvas.box(
        box,
        radius,
        tint != null ? strip.mix(tint, 0.42) : strip.alpha(line.index() % 2 == 0 ? 0.94 : 0.64));
    if (palette.lines().alpha() > 0 && view.cell() >= 8) {
      // A theme that needs lines between its cells is too dark for strips to show by themselves.
      canvas.border(box, radius, 1, palette.lines());
    }
  }

  private void drawClue(Canvas canvas, Line line, TextStyle ink, TextStyle faded) {
    List<Run> runs = clues.of(line);
    double font = ink.size();
    double room = room(line);
    double length = length(line);
    if (font < SMALLEST_FONT) {
      Rect box = view.bounds(line);
      Rect bar =
          line.isRow() ? Layout.right(box, length + font) : Layout.bottom(box, length + font);
      canvas.box(
          bar.inset(view.cell() * 0.3), 0, (states.isMet(line) ? faded : ink).color().alpha(0.6));
      return;
    }
    if (runs.isEmpty()) {
      put(canvas, line, "0", room - length / 2, states.isMet(line) ? faded : ink);
      return;
    }

    boolean cut = length > room + 0.01;
    double at = start(line);
    double first = cut && at < -0.01 ? 0.6 * font : -0.01;
    double last = cut && at + length > room + 0.01 ? room - 0.6 * font : room + 0.01;
    for (int i = 0; i < runs.size(); i++) {
      Run run = runs.get(i);
      double step = step(line, run.length());
      if (at >= first && at + step <= last) {
        boolean done = states.isFaded(line, i);
        TextStyle style = done ? faded : ink;
        if (clues.inColor()) {
          drawChip(canvas, line, run, at, done, style);
        } else {
          put(
              canvas,
              line,
              Integer.toString(run.length()),
              at + step / 2,
              fitted(style, line, run));
        }
        if (states.isTicked(line, i)) {
          Rect middle = spot(line, at + step / 2, 0, 0);
          canvas
              .translate(middle.x(), middle.y())
              .rotate(-0.7)
              .box(Rect.around(0, 0, 1.1 * font, 0.1 * font), font, ink.color());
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
    Color color = Swatches.color(clues, run.ink());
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

  private double room(Line line) {
    Rect band = view.band(line.isRow());
    return (line.isRow() ? band.width() : band.height()) - 0.5 * view.font();
  }

  private double length(Line line) {
    double length = clues.of(line).isEmpty() ? step(line, 0) : 0;
    for (Run run : clues.of(line)) {
      length += step(line, run.length());
    }
    return length;
  }

  /** A clue too long for its strip slides with the view, to show the numbers of that part of it. */
  private double start(Line line) {
    double spare = room(line) - length(line);
    return spare * (spare < -0.01 ? view.progress(line.isRow()) : 1);
  }
}
