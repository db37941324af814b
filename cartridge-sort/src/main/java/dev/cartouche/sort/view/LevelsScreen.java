package dev.cartouche.sort.view;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Chip;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.LevelGrid;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.sort.rules.Attempt;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.util.Comparator;
import java.util.stream.Stream;

/** The levels and their stars, twenty in view. Those not yet reached are locked. */
final class LevelsScreen extends BareTable {
  private static final int PAGE = 20;

  private record Places(Rect head, Rect tray, Rect foot) {}

  private final int suggested;
  private final int lastPage;
  private final LevelGrid grid;
  private Places places;

  LevelsScreen(SortGame game) {
    super(game);
    int reached = game.progress.reached();
    suggested = game.progress.attempt().map(attempt -> attempt.level().number()).orElse(reached);
    lastPage = (reached - 1) / PAGE;
    int count = (int) Math.min(Integer.MAX_VALUE, (lastPage + 1L) * PAGE);
    grid = new LevelGrid(count, this::tile, game::openLevel);
    places = arrange(game.console().window());
    turnTo((suggested - 1) / PAGE);
  }

  @Override
  public void resized(Rect window) {
    super.resized(window);
    places = arrange(window);
  }

  @Override
  public void back() {
    game.sounds.click();
    game.openTitle();
  }

  @Override
  public void draw(Frame frame, Ui ui) {
    super.draw(frame, ui);
    Rect title = PlayLayout.of(ui.window()).title();
    Signs.heading(ui, "Levels", title, game.finishes.palette());
    ui.region(Region.label("title", "Levels", title));
    Rect head = places.head();
    Button.icon("back", "Back to the title", Icon.BACK, game::openTitle)
        .draw(ui, Layout.left(head, head.height()));
    game.muteButton().draw(ui, Layout.right(head, head.height()));
    // Gives the tiles an edge to scroll under.
    ui.canvas().box(places.tray(), 12, ui.color(Tone.SHADOW).alpha(0.3));
    grid.draw(ui);
    Rect foot = places.foot();
    int before = grid.top() - 1;
    Button.icon("earlier", "Earlier levels", Icon.BACK, () -> turnTo((before - 1) / PAGE))
        .enabled(before > 0)
        .draw(ui, Layout.left(foot, 60));
    Button.icon("later", "Later levels", Icon.NEXT, () -> turnTo(before / PAGE + 1))
        .enabled(before / PAGE < lastPage)
        .draw(ui, Layout.right(foot, 60));
    Chip.of("total-stars", "Total", Integer.toString(game.progress.totalStars()))
        .icon(Icon.STAR)
        .draw(ui, Layout.centered(foot, 150, 42));
  }

  private void turnTo(int page) {
    grid.show(page * PAGE + 1);
  }

  private Places arrange(Rect window) {
    Rect bar = PlayLayout.of(window).bar();
    Rect below = Layout.trim(window, 14, bar.bottom() + 16, 14, 10);
    int columns =
        Stream.of(4, 5, 10)
            .max(Comparator.comparingDouble(count -> cell(below, count)))
            .orElseThrow();
    int rows = PAGE / columns;
    double cell = cell(below, columns);
    Rect block = Layout.centered(below, cell * columns, cell * rows + 60);
    Rect tray = Layout.top(block, cell * rows).inset(-0.07 * cell).translate(0, -3);
    grid.fit(tray, columns, rows);
    double width = Math.max(bar.width(), block.width() - 0.14 * cell);
    return new Places(
        Rect.around(bar.centerX(), bar.centerY(), width, bar.height()),
        tray,
        Layout.centered(Layout.bottom(block, 50).translate(0, 3), 290, 50));
  }

  private static double cell(Rect area, int columns) {
    return Math.min(124, Math.min(area.width() / columns, (area.height() - 60) * columns / PAGE));
  }

  /** Marks a level that has a position waiting. */
  private static void drawBadge(Ui ui, Rect cell) {
    Rect badge = Rect.around(cell.right() - 9, cell.y() + 6, 22, 22);
    ui.canvas().box(badge.inset(-2), 13, ui.color(Tone.SURFACE));
    ui.canvas().box(badge, 11, ui.color(Tone.ACCENT));
    Icon.PLAY.draw(ui.canvas(), badge.centerX(), badge.centerY(), 13, ui.color(Tone.ON_ACCENT));
  }

  private LevelGrid.Tile tile(int level) {
    LevelGrid.Tile tile =
        LevelGrid.Tile.of(game.progress.stars(level))
            .locked(level > game.progress.reached())
            .suggested(level == suggested);
    boolean begun = game.progress.attempt(level).filter(Attempt::begun).isPresent();
    return begun ? tile.mark(LevelsScreen::drawBadge) : tile;
  }
}
