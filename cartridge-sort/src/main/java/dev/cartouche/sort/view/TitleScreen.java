package dev.cartouche.sort.view;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Screen;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.sort.rules.Attempt;
import dev.cartouche.sort.rules.Move;
import dev.cartouche.sort.rules.Position;
import dev.cartouche.sort.rules.Solver;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.util.List;
import java.util.Optional;

/** The game's name over tubes that sort themselves, and then undo their work. */
final class TitleScreen implements Screen {
  private static final Position DEAL = Position.parse("ADCB/DBCD/CABA/BCAD/-");
  private static final int TICKS_A_MOVE = 66;
  private static final double GAP = 10;

  private record Places(Rect logo, Rect board, Rect play, Rect others, Rect daily) {}

  private final SortGame game;
  private final Stage stage;
  private Places places;
  private List<Move> show = List.of();
  private int ticks;

  TitleScreen(SortGame game) {
    this.game = game;
    places = arrange(game.console().window());
    stage = new Stage(game.console(), game.finishes, DEAL, places.board());
    game.console().background(() -> Solver.solve(DEAL).orElseThrow(), moves -> show = moves);
  }

  @Override
  public void tick() {
    stage.tick();
    if (show.isEmpty() || game.cardOpen() || game.console().preferences().reducedMotion()) {
      return;
    }
    int step = ticks / TICKS_A_MOVE;
    Move move = show.get(step < show.size() ? step : 2 * show.size() - 1 - step);
    int from = step < show.size() ? move.from() : move.to();
    if (ticks % TICKS_A_MOVE == TICKS_A_MOVE / 2) {
      stage.lift(from);
    } else if (ticks % TICKS_A_MOVE == TICKS_A_MOVE - 1) {
      stage.move(from, move.from() + move.to() - from, 1);
    }
    ticks = (ticks + 1) % (2 * show.size() * TICKS_A_MOVE);
  }

  @Override
  public void resized(Rect window) {
    places = arrange(window);
    stage.fit(places.board());
  }

  @Override
  public void draw(Frame frame, Ui ui) {
    stage.draw(frame);
    Signs.logo(ui.canvas(), places.logo(), game.finishes.palette());
    ui.region(Region.label("title", "Woody Sort: Nature's Logic Puzzle", places.logo()));
    Optional<Attempt> unfinished = game.progress.attempt();
    int level = unfinished.map(attempt -> attempt.level().number()).orElse(game.progress.reached());
    Button.primary(
            unfinished.isPresent() ? "continue" : "play",
            (game.progress.attempt(level).isPresent() ? "Continue Level " : "Play Level ") + level,
            () -> game.openLevel(level))
        .icon(Icon.PLAY)
        .value(Integer.toString(level))
        .draw(ui, places.play());
    List<Rect> halves = Layout.row(places.others(), 2, GAP);
    Button.secondary("levels", "Levels", game::openLevels).draw(ui, halves.get(0));
    Button.secondary("how-to-play", "How to Play", game::openHelp).draw(ui, halves.get(1));
    game.dailyWidgets().drawButtons(ui, places.daily(), game::openDaily, game::openStreak);
    Rect corners = Layout.top(ui.window().inset(12), 50);
    game.exitButton().draw(ui, Layout.left(corners, 50));
    game.muteButton().draw(ui, Layout.right(corners, 50));
  }

  private static Places arrange(Rect window) {
    boolean wide = Layout.isWide(window);
    boolean small = window.height() < (wide ? 460 : 800);
    Rect page =
        Layout.centered(
            Layout.trim(window, 16, 66, 16, small ? 16 : 36),
            wide ? 1.7 * window.height() : window.width(),
            window.height());
    // A low window has no room for a third row of buttons, so the daily's go under the tubes.
    boolean low = wide && window.height() < 600;
    Rect column =
        Layout.centered(
            wide ? Layout.left(page, Math.max(290, 0.45 * page.width())) : page,
            440,
            !wide ? page.height() : low ? 400 : 470);
    Rect logo = Layout.top(column, column.width() / Signs.LOGO_SHAPE);
    Rect foot = Layout.bottom(column, small ? 52 : 60);
    Rect others = low ? foot : foot.translate(0, -foot.height() - GAP);
    double playHeight = small ? 60 : 74;
    Rect play = Rect.of(column.x(), others.y() - GAP - playHeight, column.width(), playHeight);
    if (!wide) {
      double margin = 0.12 * Math.max(0, page.width() - 360);
      Rect board =
          Rect.of(
              page.x() + margin,
              logo.bottom(),
              page.width() - 2 * margin,
              Math.max(1, play.y() - logo.bottom() - 10));
      return new Places(logo, board, play, others, foot);
    }
    Rect side =
        Layout.trim(
            page, column.right() - page.x() + 0.03 * page.width(), -20, 0.02 * page.width(), 0);
    Rect daily = Layout.centered(Rect.of(side.x(), foot.y(), side.width(), foot.height()), 340, 60);
    return low
        ? new Places(
            logo, Layout.top(side, foot.y() - GAP - side.y()).translate(0, -6), play, others, daily)
        : new Places(logo, side, play, others, foot);
  }
}
