package dev.cartouche.knot.view;

import dev.cartouche.kit.scene.Box3;
import dev.cartouche.kit.scene.Lens;
import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Chip;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.LevelGrid;
import dev.cartouche.kit.ui.LevelTile;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Screen;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.knot.rules.Attempt;
import dev.cartouche.knot.rules.Levels;
import dev.cartouche.knot.save.Progress;
import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Vec3;
import java.util.stream.IntStream;

/** The ten levels, as tiles laid out on a bare board. */
final class LevelsScreen implements Screen {
  private static final double TILT = Math.toRadians(70);
  private static final Camera GAZE =
      Camera.orthographic(Vec3.of(0, Math.sin(TILT), Math.cos(TILT)), Vec3.ZERO, 1);

  /** A board seen through a lens. */
  private record Tray(Furniture furniture, Lens lens) {}

  private final KnotGame game;
  private final int suggested;
  private final LevelGrid grid;
  private Tray tray;

  LevelsScreen(KnotGame game) {
    this.game = game;
    suggested =
        game.progress.latest().map(Attempt::level).orElseGet(() -> firstUnwon(game.progress));
    grid = new LevelGrid(Levels.COUNT, this::tile, game::openLevel);
    tray = arrange(game.console().window());
  }

  @Override
  public void back() {
    game.sounds.click();
    game.openTitle();
  }

  @Override
  public void resized(Rect window) {
    tray = arrange(window);
  }

  @Override
  public void draw(Frame frame, Ui ui) {
    tray.furniture().draw(frame, tray.lens().camera(), game.surfaces);
    PlayLayout layout = PlayLayout.of(ui.window());
    Button.icon("back", "Back to the title", Icon.BACK, game::openTitle).draw(ui, layout.left(0));
    game.muteButton().draw(ui, layout.right(0));
    Rect title = Layout.centered(Layout.trim(layout.title(), -50, 0, -50, 0), 220, 40);
    ui.label("title", "Select Level", title, ui.style(Measure.TITLE, Tone.INK).centered());
    Chip.row(ui, layout.chips(), Cards.totalStars(game.progress, ""));
    grid.draw(ui);
  }

  private LevelGrid.Tile tile(int level) {
    return LevelGrid.Tile.of(game.progress.stars(level))
        .suggested(level == suggested)
        .mark((ui, cell) -> drawMarks(ui, cell, level));
  }

  private void drawMarks(Ui ui, Rect cell, int level) {
    if (game.progress.perfect(level)) {
      PerfectMark.pin(ui, cell, level);
    }
    if (game.progress.unfinished(level).isPresent()) {
      if (level == suggested) {
        LevelTile.tag(ui, cell);
      } else {
        tagStarted(ui, cell, level);
      }
    }
  }

  /** Quieter than the tag of the level that was played last. */
  private static void tagStarted(Ui ui, Rect cell, int level) {
    Rect tag = Rect.around(cell.centerX(), cell.y() - 1, 62, 19);
    ui.canvas().box(tag, 10, ui.color(Tone.TOAST));
    ui.label(
        "in-progress-" + level,
        "Started",
        tag,
        ui.style(Measure.SMALL, Tone.ON_TOAST).weight(600).centered());
  }

  private static int firstUnwon(Progress progress) {
    return IntStream.rangeClosed(1, Levels.COUNT)
        .filter(level -> progress.stars(level) == 0)
        .findFirst()
        .orElse(0);
  }

  private Tray arrange(Rect window) {
    boolean wide = Layout.isWide(window);
    int columns = wide ? 5 : 3;
    int rows = wide ? 2 : 4;
    double width = 1.5 * columns + 0.5;
    double depth = 1.55 * rows + 0.5;
    // Behind a wide tray the table bulges further, and must stay below the heading.
    double top = PlayLayout.of(window).chips().bottom() + (wide ? 0.11 : 0.06) * window.height();
    Rect area =
        Layout.trim(
            window, 14, top, 14, wide ? 0.05 * window.height() : 0.06 * window.height() + 24);
    double rims = 2 * Furniture.RIM_WIDTH;
    Lens lens = Lens.fit(GAZE, Box3.around(Vec3.ZERO, width + rims, 0.4, depth + rims), area);
    grid.fit(lens.bounds(Box3.around(Vec3.ZERO, width - 0.14, 0, depth - 0.16)), columns, rows);
    return new Tray(new Furniture(width, depth, Table.Size.LARGE), lens);
  }
}
