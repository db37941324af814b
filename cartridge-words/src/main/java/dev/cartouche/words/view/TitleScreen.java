package dev.cartouche.words.view;

import dev.cartouche.kit.daily.DaysWon;
import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Passage;
import dev.cartouche.kit.ui.Screen;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.TextStyle;
import dev.cartouche.words.rules.Mode;
import dev.cartouche.words.rules.Run;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The game's name in tiles, which now and then fall into a muddle and sort themselves out. */
final class TitleScreen implements Screen {
  private static final String NAME = "wordscramble";
  private static final int FIRST_LINE = 4;
  private static final String TAGLINE = "Rearrange the tiles into a word before the clock runs out";
  private static final double LEAST_FOR_TAGLINE = 260;
  private static final int CYCLE_TICKS = 400;
  private static final int MUDDLE_TICKS = 70;

  /** The width of a button beside a main one, over its height. */
  private static final double SIDE = 1.1;

  /** Where each letter of the second line goes in the muddle. */
  private static final List<Integer> MUDDLE = List.of(5, 7, 0, 3, 2, 6, 4, 1);

  private record Places(Rect logo, List<Rect> spots, Rect tagline, Rect buttons) {}

  private final WordsGame game;
  private final List<Sprite> sprites = Stream.generate(Sprite::new).limit(NAME.length()).toList();
  private Places places;
  private int ticks;

  TitleScreen(WordsGame game) {
    this.game = game;
    resized(game.console().window());
  }

  @Override
  public void tick() {
    ticks = (ticks + 1) % CYCLE_TICKS;
    boolean muddled = ticks >= CYCLE_TICKS - MUDDLE_TICKS && !game.table.calm();
    for (int i = 0; i < NAME.length(); i++) {
      int spot = muddled && i >= FIRST_LINE ? FIRST_LINE + MUDDLE.get(i - FIRST_LINE) : i;
      sprites.get(i).tick(places.spots().get(spot), false, true);
    }
  }

  @Override
  public void resized(Rect window) {
    places = arrange(game.table.frames());
    for (int i = 0; i < NAME.length(); i++) {
      sprites.get(i).jumpTo(places.spots().get(i));
    }
  }

  @Override
  public void draw(Frame frame, Ui ui) {
    Table table = game.table;
    Frames frames = table.frames();
    Gilt gilt = new Gilt(ui, table.palette(), frames);
    Scene scene = table.open(frame, places.logo().inset(-30 * frames.scale()));
    for (int i = 0; i < NAME.length(); i++) {
      Pose pose = sprites.get(i).pose(0);
      if (i < FIRST_LINE) {
        pose = new Pose(pose.x(), pose.y(), pose.side(), 0, 0.075 * Math.cos(2.6 * i), 0);
      } else {
        table.slot(scene, places.spots().get(i), 1);
      }
      table.tile(scene, i, NAME.charAt(i), pose, Color.CLEAR);
    }
    gilt.trim();
    gilt.frame(frames.table().inset(14 * frames.scale()), gilt.palette().gold().alpha(0.85));
    ui.region(Region.label("title", "Word Scramble", places.logo()));
    if (places.tagline().height() > 0) {
      TextStyle style =
          TextStyle.of(22 * frames.scale(), gilt.palette().onFelt()).weight(500).centered();
      Passage.fit(ui.canvas(), TAGLINE, style, places.tagline())
          .draw(ui.canvas(), places.tagline());
      ui.region(Region.label("tagline", TAGLINE, places.tagline()));
    }
    drawButtons(gilt);
    drawBest(gilt);
  }

  private void drawButtons(Gilt gilt) {
    Frames frames = gilt.frames();
    Optional<Run> unfinished = game.progress.run(Mode.TIMED);
    List<Rect> cells = cells(frames, unfinished.isPresent());
    if (unfinished.isPresent()) {
      Run run = unfinished.get();
      Button resume =
          Button.primary("continue", "Continue", () -> game.resume(run))
              .value(Integer.toString(run.level()));
      gilt.solid(resume, Icon.PLAY, "Continue", lessSide(frames, cells.get(0)));
      Button play = Button.secondary("play", "New Game", () -> game.begin(Mode.TIMED, 1));
      gilt.enamel(play, Icon.RESTART, "New", side(cells.get(0)));
    } else {
      gilt.solid(
          Button.primary("play", "Play", () -> game.begin(Mode.TIMED, 1)),
          Icon.PLAY,
          "Play",
          cells.get(0));
    }
    gilt.enamel(relaxedButton(), Icon.HEART, "Relaxed", cells.get(1));
    drawDaily(gilt, cells.get(2));
    gilt.enamel(
        Button.secondary("how-to-play", "How to Play", () -> game.openHelp(Mode.TIMED)),
        Icon.HELP,
        "How to Play",
        Layout.centered(frames.bottomRow(), 4.4 * frames.key(), frames.key()));
    gilt.enamel(game.exitButton(), Icon.EXIT, "", Layout.left(frames.topRow(), frames.key()));
    game.drawMute(gilt, Layout.right(frames.topRow(), frames.key()));
  }

  private void drawDaily(Gilt gilt, Rect cell) {
    DaysWon won = game.progress.daysWon();
    LocalDate today = game.console().today();
    gilt.enamel(
        game.dailyWidgets().dailyButton(game::openDaily),
        won.has(today) ? Icon.CHECK : Icon.CALENDAR,
        "Daily",
        lessSide(gilt.frames(), cell));
    gilt.enamel(
        game.dailyWidgets().streakButton(game::openStreak),
        Icon.FLAME,
        Integer.toString(won.streak(today)),
        side(cell));
  }

  /** One for each mode. In a row, those that also hold a side button are that much wider. */
  private List<Rect> cells(Frames frames, boolean continues) {
    double gap = 14 * frames.scale();
    double height = 1.25 * frames.key();
    if (!frames.wide()) {
      return Layout.column(
          Layout.centered(places.buttons(), 4.8 * height, 3 * height + 2 * gap), 3, gap);
    }
    Rect row = Layout.centered(places.buttons(), 14 * height, height);
    double extra = SIDE * height + gap / 2;
    double each = (row.width() - 2 * gap - (continues ? 2 : 1) * extra) / 3;
    Rect first = Layout.left(row, continues ? each + extra : each);
    return List.of(
        first,
        Layout.left(row, each).translate(first.width() + gap, 0),
        Layout.right(row, each + extra));
  }

  private static Rect side(Rect cell) {
    return Layout.right(cell, SIDE * cell.height());
  }

  private static Rect lessSide(Frames frames, Rect cell) {
    return Layout.trim(cell, 0, 0, side(cell).width() + 7 * frames.scale(), 0);
  }

  /** A relaxed run never ends, so the button goes back to the one in progress. */
  private Button relaxedButton() {
    Optional<Run> kept = game.progress.run(Mode.RELAXED);
    Runnable open = () -> kept.ifPresentOrElse(game::resume, () -> game.begin(Mode.RELAXED, 1));
    return Button.secondary("relaxed", "Relaxed", open)
        .value(Integer.toString(kept.map(Run::level).orElse(1)));
  }

  private void drawBest(Gilt gilt) {
    Frames frames = gilt.frames();
    Rect area = Layout.trim(frames.topRow(), frames.key() + 8, 0, frames.key() + 8, 0);
    int best =
        Math.max(game.progress.best(), game.progress.run(Mode.TIMED).map(Run::score).orElse(0));
    double height = area.height();
    Canvas canvas = gilt.ui().canvas();
    canvas.text(
        "BEST SCORE",
        area.centerX(),
        area.y() + 0.17 * height,
        TextStyle.of(0.26 * height, gilt.palette().gold()).weight(600).centered());
    canvas.text(
        Wording.number(best),
        area.centerX(),
        area.y() + 0.66 * height,
        TextStyle.of(0.62 * height, gilt.palette().onBanner()).weight(600).centered());
    gilt.ui().region(Region.label("best", "Best score", area).value(Integer.toString(best)));
  }

  private Places arrange(Frames frames) {
    double scale = frames.scale();
    Rect room = frames.table().inset(32 * scale);
    double buttons = (frames.wide() ? 1.3 : 4.2) * frames.key();
    double tagline = room.height() < LEAST_FOR_TAGLINE ? 0 : (frames.wide() ? 30 : 60) * scale;
    int rest = NAME.length() - FIRST_LINE;
    double free = room.height() - buttons - tagline;
    double step = Math.max(2, Math.min(room.width() / rest, free / 4));
    double large = 1.8 * step;
    double air = Math.max(0, free - 3 * step) / 4;
    Rect logo =
        Rect.of(room.centerX() - rest * step / 2, room.y() + 1.3 * air, rest * step, 3 * step);
    List<Rect> spots = new ArrayList<>();
    Rect first = Layout.centered(Layout.top(logo, large), FIRST_LINE * large, large);
    Layout.row(first, FIRST_LINE, 0).forEach(cell -> spots.add(cell.inset(0.05 * large)));
    Layout.row(Layout.bottom(logo, step), rest, 0)
        .forEach(cell -> spots.add(cell.inset(0.05 * step)));
    Rect words = Rect.of(room.x(), logo.bottom() + 0.6 * air, room.width(), tagline);
    return new Places(
        logo, spots, words, Rect.of(room.x(), words.bottom() + air, room.width(), buttons));
  }
}
