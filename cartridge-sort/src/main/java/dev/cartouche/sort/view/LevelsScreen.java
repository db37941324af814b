package dev.cartouche.sort.view;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Chip;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.LevelTile;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.util.List;

/** The levels and their stars, a page at a time. Those not yet reached are locked. */
final class LevelsScreen extends BareTable {
  private static final int PAGE = 20;

  private int page;

  LevelsScreen(SortGame game) {
    super(game);
    page = (suggested() - 1) / PAGE;
  }

  @Override
  public void back() {
    game.sounds.click();
    game.openTitle();
  }

  @Override
  public void draw(Frame frame, Ui ui) {
    super.draw(frame, ui);
    PlayLayout layout = PlayLayout.of(ui.window());
    Button.icon("back", "Back to the title", Icon.BACK, game::openTitle).draw(ui, layout.left(0));
    Signs.heading(ui, "Levels", layout.title(), game.finishes.palette());
    ui.region(Region.label("title", "Levels", layout.title()));
    game.muteButton().draw(ui, layout.right(0));
    Rect below = Layout.trim(ui.window(), 14, layout.bar().bottom() + 16, 14, 10);
    boolean wide = Layout.isWide(ui.window());
    int columns = wide ? 7 : 4;
    int rows = wide ? 3 : 5;
    double cell = Math.min(124, Math.min(below.width() / columns, (below.height() - 60) / rows));
    Rect block = Layout.centered(below, cell * columns, cell * rows + 60);
    drawTiles(
        ui,
        Layout.grid(Layout.top(block, cell * rows).inset(0.07 * cell), columns, rows, 0.14 * cell));
    Rect foot = Layout.centered(Layout.bottom(block, 50), 290, 50);
    Button.icon("earlier", "Earlier levels", Icon.BACK, () -> page--)
        .enabled(page > 0)
        .draw(ui, Layout.left(foot, 60));
    Button.icon("later", "Later levels", Icon.NEXT, () -> page++)
        .enabled(page < (game.progress.reached() - 1) / PAGE)
        .draw(ui, Layout.right(foot, 60));
    Chip.of("total-stars", "Total", Integer.toString(game.progress.totalStars()))
        .icon(Icon.STAR)
        .draw(ui, Layout.centered(foot, 150, 42));
  }

  private void drawTiles(Ui ui, List<Rect> cells) {
    for (int i = 0; i < PAGE; i++) {
      long number = (long) page * PAGE + i + 1;
      Rect cell = cells.get(i);
      if (number <= game.progress.reached()) {
        int level = (int) number;
        LevelTile.draw(
            ui,
            cell,
            level,
            game.progress.stars(level),
            level == suggested(),
            () -> game.openLevel(level));
      } else {
        ui.canvas().box(cell, 0.22 * cell.width(), ui.color(Tone.SHADOW).alpha(0.42));
        Icon.LOCK.draw(
            ui.canvas(),
            cell.centerX(),
            cell.centerY(),
            0.32 * cell.width(),
            game.finishes.palette().stand());
      }
    }
  }

  private int suggested() {
    return game.progress
        .attempt()
        .map(attempt -> attempt.level().number())
        .orElse(game.progress.reached());
  }
}
