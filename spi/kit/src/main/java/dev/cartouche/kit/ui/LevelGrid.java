package dev.cartouche.kit.ui;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/**
 * Levels from 1 up, as {@link LevelTile}s that scroll. Keep one in a field, and {@link #fit} it
 * when it is made and when the window changes. Only the tiles in view cost anything.
 *
 * @since 1.1
 */
public final class LevelGrid {
  /** How one level looks. It is immutable. */
  public static final class Tile {
    private int stars;
    private String name = "";
    private boolean locked;
    private boolean suggested;
    private BiConsumer<Ui, Rect> mark = (ui, cell) -> {};

    private Tile() {}

    /** With so many stars of three. */
    public static Tile of(int stars) {
      return new Tile().with(tile -> tile.stars = stars);
    }

    /** With a name under its number, which also ends its region's label. */
    public Tile name(String name) {
      return with(tile -> tile.name = name);
    }

    /** A locked one shows a padlock, and has no region. */
    public Tile locked(boolean locked) {
      return with(tile -> tile.locked = locked);
    }

    /** A suggested one is framed, and is where the focus starts. */
    public Tile suggested(boolean suggested) {
      return with(tile -> tile.suggested = suggested);
    }

    /** With something of your own over its cell, such as {@link LevelTile#tag}. */
    public Tile mark(BiConsumer<Ui, Rect> painter) {
      return with(tile -> tile.mark = mark.andThen(painter));
    }

    private Tile with(Consumer<Tile> change) {
      Tile copy = new Tile();
      copy.stars = stars;
      copy.name = name;
      copy.locked = locked;
      copy.suggested = suggested;
      copy.mark = mark;
      change.accept(copy);
      return copy;
    }
  }

  private static final double USUAL_STEP = 116;

  /** Keeps a row that is just out of view from showing by a rounding error. */
  private static final double HAIR = 0.25;

  private final int count;
  private final IntFunction<Tile> tiles;
  private final IntConsumer open;
  private final Scroller scroller = new Scroller();
  private Rect port = Rect.of(0, 0, 0, 0);
  private int columns = 1;
  private double gap;
  private double rowHeight = 1;

  /**
   * Starts at the top.
   *
   * @param tiles is asked in each draw, for each level in or near view
   * @param open gets the level that is picked
   */
  public LevelGrid(int count, IntFunction<Tile> tiles, IntConsumer open) {
    this.count = count;
    this.tiles = tiles;
    this.open = open;
  }

  /** Fills an area's width with square tiles of about 100 dp. */
  public void fit(Rect area) {
    int across = (int) Math.max(1, Math.round(area.width() / USUAL_STEP));
    double between = 0.14 * area.width() / across;
    place(area, across, between, (area.width() - between) / across);
  }

  /** Fills an area with so many columns, and so many rows at a time. */
  public void fit(Rect area, int columns, int rows) {
    double between = 0.14 * Math.min(area.width() / columns, area.height() / rows);
    place(area, columns, between, (area.height() - between) / rows);
  }

  /** Jumps so that a level's row is at the top, or as near it as the last row allows. */
  public void show(int level) {
    int row = Math.max(0, level - 1) / columns;
    scroller.jumpTo(Math.min(range(), row * rowHeight));
  }

  /** The first level of the row that is nearest the top. */
  public int top() {
    return (int) Math.round(Math.min(range(), scroller.offset()) / rowHeight) * columns + 1;
  }

  /** Draws it. A last row that is not full is centred. */
  public void draw(Ui ui) {
    if (range() > 1) {
      // The bar's own colours are for a card, and a grid may lie on anything.
      ui.canvas().box(Scroller.track(port).inset(-1), 4, ui.color(Tone.SURFACE));
    }
    scroller.draw(ui, port.inset(HAIR), port.height() - 2 * HAIR + range(), this::drawRows);
  }

  private void place(Rect area, int across, double between, double step) {
    int top = top();
    port = area;
    columns = across;
    gap = between;
    rowHeight = Math.max(1, step);
    show(top);
  }

  private double range() {
    return Math.max(0, Math.ceil((double) count / columns) * rowHeight + gap - port.height());
  }

  private void drawRows(Ui ui) {
    Rect visible = ui.visible();
    long above = (long) (Math.max(0, visible.y() - port.y()) / rowHeight);
    long last = Math.min(count, (above + (long) (port.height() / rowHeight) + 3) * columns);
    List<Runnable> marks = new ArrayList<>();
    for (long index = Math.max(0, above - 1) * columns; index < last; index++) {
      int level = (int) index + 1;
      Tile tile = tiles.apply(level);
      Rect cell = cell(index);
      // Out of view, a tile is only somewhere for the focus to go: its shadow would show.
      Ui on = cell.intersect(visible).height() > 0 ? ui : ui.through(ui.canvas().fade(0));
      if (tile.locked) {
        drawLocked(on, cell, level);
      } else {
        LevelTile.draw(
            on, cell, level, tile.name, tile.stars, tile.suggested, () -> open.accept(level));
      }
      marks.add(() -> tile.mark.accept(on, cell));
    }
    marks.forEach(Runnable::run);
  }

  private Rect cell(long index) {
    long row = index / columns;
    double step = (port.width() - gap) / columns;
    double missing = Math.max(0, (row + 1) * columns - count);
    return Rect.of(
        port.x() + gap + (index % columns + missing / 2) * step,
        port.y() + gap + row * rowHeight,
        step - gap,
        rowHeight - gap);
  }

  private static void drawLocked(Ui ui, Rect cell, int level) {
    double size = Math.min(cell.width(), cell.height());
    double radius = ui.size(Measure.BUTTON_RADIUS) * Math.min(1.3, cell.height() / 58);
    // The well is dark in every theme, so no theme's ink or surface can be relied on to show in it.
    Color ink = Color.WHITE.mix(ui.color(Tone.SHADOW), 0.2);
    ui.canvas().box(cell, radius, ui.color(Tone.SHADOW).alpha(0.45));
    Icon.LOCK.draw(ui.canvas(), cell.centerX(), cell.centerY() - 0.11 * size, 0.32 * size, ink);
    Text.fit(
        ui.canvas(),
        Integer.toString(level),
        Rect.around(cell.centerX(), cell.centerY() + 0.23 * size, 0.85 * cell.width(), 20),
        ui.style(Measure.LABEL, Tone.INK).size(Math.max(1, 0.2 * size)).color(ink).centered());
  }
}
