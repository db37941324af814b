package dev.cartouche.nonogram.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.motion.Tween;
import dev.cartouche.nonogram.play.Attempt;
import dev.cartouche.nonogram.play.Change;
import dev.cartouche.nonogram.play.Notes;
import dev.cartouche.nonogram.play.Place;
import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.nonogram.rules.Hint;
import dev.cartouche.nonogram.rules.Line;
import dev.cartouche.nonogram.rules.Puzzle;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Transform;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A puzzle on screen: its board, its marks and its clues. */
final class Grid {
  /** In dp. On a smaller cube a symbol would be a speck. */
  private static final double SYMBOL_CELL = 10;

  final Viewport view;
  final Slab slab;
  final Marks marks;
  final ClueStrips strips;
  private final Clues clues;
  private final ClueStates states;
  private final GridRegions regions;
  private final Tween tilt;

  Grid(Attempt attempt, Rect area, boolean tilted) {
    Puzzle puzzle = attempt.puzzle();
    clues = puzzle.clues();
    view = new Viewport(puzzle.clues(), area);
    slab = new Slab(puzzle.width(), puzzle.height(), view);
    marks = new Marks(clues, attempt.board());
    states = new ClueStates(puzzle, attempt.board());
    strips = new ClueStrips(clues, view, states);
    regions = new GridRegions(clues, view, states);
    tilt = new Tween(tilted ? 1 : 0);
  }

  /** Shows another board, and returns how it differs. */
  List<Change> show(Board board, double now) {
    List<Change> changes = marks.show(board, now);
    states.update(board, changes);
    changes.forEach(regions::update);
    return changes;
  }

  /** Shows these numbers as ticked, and perhaps which lines can no longer be met. */
  void annotate(List<Notes.Tick> ticks, boolean warnings) {
    states.show(ticks, warnings);
    regions.forget();
  }

  void tilt(boolean tilted) {
    tilt.to(tilted ? 1 : 0, 0.3, Ease::smooth);
  }

  void tick() {
    tilt.tick();
  }

  Floor floor() {
    return new Floor(view.left(), view.top(), view.cell(), tilt.value());
  }

  void declare(Frame frame) {
    regions.declare(frame, marks.board());
  }

  void draw(
      Frame frame, Palette palette, Optional<Place> pointed, Optional<Hint> hint, double now) {
    Floor floor = floor();
    Transform world = floor.world();
    Scene scene = frame.scene(floor.camera(frame.window()), Sky.LIGHT);
    Map<Line, Color> tints = new LinkedHashMap<>();
    pointed.ifPresent(place -> place.lines().forEach(line -> tints.put(line, palette.highlight())));
    hint.ifPresent(given -> tints.put(given.line(), palette.hint()));
    slab.draw(scene, world, palette);
    tints.forEach((line, color) -> slab.tint(scene, world, line, color.alpha(0.26)));
    marks.draw(scene, world, view, palette, pointed, now);
    if (view.isZoomed()) {
      scene.clip(view.port().inset(-0.5));
      drawFrame(frame.canvas(), palette);
    }
    if (view.showsSymbols() && view.cell() >= SYMBOL_CELL) {
      drawSymbols(frame.canvas(), floor);
    }
    strips.draw(frame.canvas(), palette, tints);
    declare(frame);
  }

  /**
   * Draws a ring round each stretch of neighbours among these cells, which lie in order on a line.
   */
  void ring(Canvas canvas, List<Place> places, Color color) {
    int first = 0;
    for (int i = 0; i < places.size(); i++) {
      if (i + 1 == places.size() || distance(places.get(i)) + 1 != distance(places.get(i + 1))) {
        ring(canvas, places.get(first), places.get(i), color);
        first = i + 1;
      }
    }
  }

  private static int distance(Place fromCorner) {
    return fromCorner.row() + fromCorner.column();
  }

  /** Round a cube, the ring rises to its top. */
  private void ring(Canvas canvas, Place from, Place to, Color color) {
    double lift = from.on(marks.board()).isFilled() ? tilt.value() * view.cell() : 0;
    double width = Math.max(2, Math.min(4, view.cell() * 0.1));
    Rect start = view.bounds(from);
    Rect end = view.bounds(to);
    Rect box =
        Rect.of(start.x(), start.y(), end.right() - start.x(), end.bottom() - start.y())
            .translate(-0.05 * lift, -0.11 * lift)
            .inset(-width / 2 - 0.06 * lift);
    Canvas inView = view.isZoomed() ? canvas.clip(view.port().inset(-view.border())) : canvas;
    inView.border(box.inset(-1.5), view.cell() * 0.2 + 1.5, width + 3, Color.WHITE);
    inView.border(box, view.cell() * 0.2, width, color);
  }

  private void drawSymbols(Canvas canvas, Floor floor) {
    Canvas inView = view.isZoomed() ? canvas.clip(view.port()) : canvas;
    Viewport.Span rows = view.rows();
    Viewport.Span columns = view.columns();
    for (int row = rows.from(); row < rows.to(); row++) {
      for (int column = columns.from(); column < columns.to(); column++) {
        int ink = marks.board().at(row, column).ink();
        if (ink >= 0) {
          Rect top = floor.raised(view.bounds(new Place(row, column)), Meshes.CUBE_HEIGHT);
          Swatches.drawSymbol(
              inView, ink, top.inset(0.19 * view.cell()), Swatches.color(clues, ink));
        }
      }
    }
  }

  /** The rim of a zoomed grid, with a thumb on two sides to show which part is in view. */
  private void drawFrame(Canvas canvas, Palette palette) {
    Rect port = view.port();
    double border = view.border();
    canvas.border(port.inset(-border), border, border + 0.5, palette.board());
    double across = port.width() / (marks.board().width() * view.cell());
    double down = port.height() / (marks.board().height() * view.cell());
    double thick = Math.min(4, border);
    if (across < 0.999) {
      double x = port.x() + view.progress(true) * (1 - across) * port.width();
      canvas.box(
          Rect.of(x, port.bottom() + (border - thick) / 2, across * port.width(), thick),
          2,
          palette.rule());
    }
    if (down < 0.999) {
      double y = port.y() + view.progress(false) * (1 - down) * port.height();
      canvas.box(
          Rect.of(port.right() + (border - thick) / 2, y, thick, down * port.height()),
          2,
          palette.rule());
    }
  }
}
