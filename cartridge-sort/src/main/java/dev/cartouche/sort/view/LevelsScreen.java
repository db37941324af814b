package dev.cartouche.sort.view;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Chip;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.LevelTile;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.sort.rules.Attempt;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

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

    Signs.heading(ui, "Levels", layout.title(), game.finishes.palette());
    ui.region(Region.label("title", "Levels", layout.title()));

    Rect below = Layout.trim(ui.window(), 14, layout.bar().bottom() + 16, 14, 10);
    int columns =
        Stream.of(4, 5, 10)
            .max(Comparator.comparingDouble(count -> cell(below, count)))
            .orElseThrow();
    int rows = PAGE / columns;
    double cell = cell(below, columns);
    Rect block = Layout.centered(below, cell * columns, cell * rows + 60);
    Rect bar = layout.bar();
    Rect head =
        Rect.around(
            bar.centerX(),
            bar.centerY(),
            Math.max(bar.width(), block.width() - 0.14 * cell),
            bar.height());
    Button.icon("back", "Back to the title", Icon.BACK, game::openTitle)
        .draw(ui, Layout.left(head, head.height()));
    game.muteButton().draw(ui, Layout.right(head, head.height()));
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

  private static double cell(Rect area, int columns) {
    return Math.min(124, Math.min(area.width() / columns, (area.height() - 60) * columns / PAGE));
  }

  /** Marks a level that has a position waiting. */
  private static void drawBadge(Ui ui, Rect cell) {
    Rect badge = Rect.around(cell.right() - 6, cell.y() + 5, 22, 22);
    ui.canvas().box(badge.inset(-2), 13, ui.color(Tone.SURFACE));
    ui.canvas().box(badge, 11, ui.color(Tone.ACCENT));
    Icon.PLAY.draw(ui.canvas(), badge.centerX(), badge.centerY(), 13, ui.color(Tone.ON_ACCENT));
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
        if (game.progress.attempt(level).filter(Attempt::begun).isPresent()) {
          drawBadge(ui, cell);
        }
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
