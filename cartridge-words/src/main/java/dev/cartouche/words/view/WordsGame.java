package dev.cartouche.words.view;

import dev.cartouche.kit.daily.DailyWidgets;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.ScreenGame;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Game;
import dev.cartouche.spi.Key;
import dev.cartouche.spi.Rect;
import dev.cartouche.words.rules.Dealer;
import dev.cartouche.words.rules.Mode;
import dev.cartouche.words.rules.Run;
import dev.cartouche.words.rules.lexicon.Lexicon;
import dev.cartouche.words.save.Progress;
import dev.cartouche.words.sound.Cue;
import dev.cartouche.words.sound.WordsSounds;
import java.time.LocalDate;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds what the screens share, and goes from one to another. */
public final class WordsGame extends ScreenGame {
  final Progress progress;
  final Table table;
  final WordsSounds sounds;

  private final Random seeds;

  private @Nullable Dealer dealer;
  private Consumer<Dealer> whenLoaded = loaded -> {};

  private WordsGame(Console console) {
    super(console, Palette.LOOK);

    console.background(() -> new Dealer(Lexicon.load()), this::loaded);
    progress = new Progress(console.save());
    table = new Table(console);
    sounds = new WordsSounds(console);
    clickOnButtons(() -> sounds.play(Cue.CLICK), "hint", "shuffle", "reveal", "skip", "submit");
    seeds = new Random(console.seed());
    go(this::drawEmptyTable);
  }

  /** Opens on the level that was asked for, or else on the title. */
  public static Game start(Console console) {
    WordsGame game = new WordsGame(console);
    console.level().ifPresentOrElse(game::openLevel, game::openTitle);
    return game;
  }

  void openTitle() {
    go(new TitleScreen(this));
  }

  /** Starts a new run. One of that mode that was in progress ends with the score that it had. */
  void begin(Mode mode, int level) {
    withDealer(
        ready -> {
          if (mode == Mode.TIMED) {
            progress.finish();
          }
          play(ready, ready.start(mode, seeds.nextLong(), level));
        });
  }

  void resume(Run run) {
    withDealer(ready -> play(ready, run));
  }

  /** Starts today's set, resumes it, or shows how it went. */
  void openDaily() {
    LocalDate today = console().today();
    Optional<Run> kept = progress.daily(today);
    if (kept.filter(Run::isComplete).isPresent()) {
      showCard(() -> Cards.dailyResult(this, kept.get()));
    } else {
      withDealer(ready -> play(ready, kept.orElseGet(() -> ready.daily(today))));
    }
  }

  DailyWidgets dailyWidgets() {
    return DailyWidgets.of(progress.daysWon(), console().today());
  }

  void openStreak() {
    showCard(() -> dailyWidgets().card(this::closeCard));
  }

  void openHelp(Mode mode) {
    showCard(() -> Cards.help(this, mode));
  }

  void drawMute(Gilt gilt, Rect bounds) {
    gilt.enamel(
        muteButton(), console().audio().muted() ? Icon.SOUND_OFF : Icon.SOUND_ON, "", bounds);
  }

  /** The run in progress is resumed if it began at this level or has reached it. */
  private void openLevel(int wanted) {
    int level = Math.max(1, Math.min(wanted, Run.LAST_LEVEL));
    progress
        .run(Mode.TIMED)
        .filter(run -> run.firstLevel() == level || run.level() == level)
        .ifPresentOrElse(this::resume, () -> begin(Mode.TIMED, level));
  }

  private void withDealer(Consumer<Dealer> action) {
    if (dealer == null) {
      whenLoaded = action;
    } else {
      action.accept(dealer);
    }
  }

  private void loaded(Dealer ready) {
    dealer = ready;
    whenLoaded.accept(ready);
  }

  private void play(Dealer ready, Run run) {
    progress.keep(run);
    go(new PlayScreen(this, ready, run));
  }

  private void drawEmptyTable(Frame frame, Ui ui) {
    table.open(frame, table.frames().table());
    new Gilt(ui, table.palette(), table.frames()).trim();
  }

  @Override
  protected void onTick() {
    super.onTick();
    int streak = progress.daysWon().streak(console().today());
    boolean done = progress.daysWon().has(console().today());
    console().status(done ? "Daily done · Streak " + streak : "Daily ready", "Daily ready");
  }

  /** M is a letter here, so the shortcut takes Control. */
  @Override
  protected boolean mutes(Key key) {
    return key.name().equals("m") && key.ctrl() && !key.alt() && !key.repeat();
  }
}
