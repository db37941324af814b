package dev.cartouche.sort.view;

import dev.cartouche.kit.daily.DailySeed;
import dev.cartouche.kit.daily.DailyWidgets;
import dev.cartouche.kit.ui.Screen;
import dev.cartouche.kit.ui.ScreenGame;
import dev.cartouche.sort.rules.Attempt;
import dev.cartouche.sort.rules.Dailies;
import dev.cartouche.sort.rules.Dealer;
import dev.cartouche.sort.rules.Level;
import dev.cartouche.sort.rules.Levels;
import dev.cartouche.sort.rules.Recipe;
import dev.cartouche.sort.save.Progress;
import dev.cartouche.sort.sound.SortSounds;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Game;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Goes from screen to screen, and has levels dealt in the background. */
public final class SortGame extends ScreenGame {
  /** Enough to deal most levels. */
  private static final int TURNS_AT_ONCE = 24;

  final Progress progress;
  final SortSounds sounds;
  final Finishes finishes;

  /** The level that was last sent to be dealt, and the last that came back. */
  private @Nullable Recipe ordered;

  private @Nullable Level dealt;
  private @Nullable Screen waiting;

  private SortGame(Console console) {
    super(console, Palette.LOOK);

    progress = new Progress(console.save());
    // Ahead of the textures and sounds, since the player is waiting for it.
    console.level().ifPresent(this::prepare);
    finishes = new Finishes(console);
    sounds = new SortSounds(console);
    clickOnButtons(sounds::click, "hint");
  }

  /** Opens on the level that was asked for, or else on the title. */
  public static Game start(Console console) {
    SortGame game = new SortGame(console);
    console.level().ifPresentOrElse(game::openLevel, game::openTitle);
    return game;
  }

  void openTitle() {
    go(new TitleScreen(this));
  }

  void openLevels() {
    go(new LevelsScreen(this));
  }

  void openHelp() {
    showCard(() -> Cards.help(this));
  }

  DailyWidgets dailyWidgets() {
    return DailyWidgets.of(progress.daysWon(), console().today());
  }

  void openStreak() {
    showCard(() -> dailyWidgets().card(this::closeCard));
  }

  /** Leaves a level for the screen that it is picked on. */
  void leave(boolean daily) {
    if (daily) {
      openTitle();
    } else {
      openLevels();
    }
  }

  /** Starts a level, or resumes it if it is in progress. */
  void openLevel(int number) {
    if (number < 1) {
      openLevels();
      toast("There is no level " + number + ". Levels count from 1.");
    } else {
      progress.attempt(number).ifPresentOrElse(this::play, () -> open(Levels.recipe(number)));
    }
  }

  /** Starts today's deal, or resumes it. */
  void openDaily() {
    LocalDate today = console().today();
    progress
        .daily(today)
        .ifPresentOrElse(
            this::play, () -> open(Dailies.recipe(today, DailySeed.of("sort", today))));
  }

  /** Has a level dealt, so that it is ready when it is wanted. */
  void prepare(int number) {
    if (number >= 1 && progress.attempt(number).isEmpty()) {
      order(Levels.recipe(number));
    }
  }

  void play(Attempt attempt) {
    progress.keep(attempt);
    go(new PlayScreen(this, attempt));
  }

  @Override
  protected void onTick() {
    super.onTick();
    String level = "Level " + progress.reached() + " · Daily ";
    boolean done = progress.daysWon().has(console().today());
    console().status(level + (done ? "done" : "ready"), level + "ready");
  }

  private void open(Recipe recipe) {
    order(recipe);
    if (dealt != null) {
      play(Attempt.of(dealt));
    } else {
      waiting = new DealingScreen(this, recipe);
      go(waiting);
    }
  }

  private void order(Recipe recipe) {
    if (!recipe.equals(ordered)) {
      ordered = recipe;
      dealt = null;
      deal(new Dealer(recipe), recipe);
    }
  }

  /** A result comes only with a frame, so one turn after another would cost a frame each. */
  private void deal(Dealer dealer, Recipe recipe) {
    for (int turn = 1; turn < TURNS_AT_ONCE; turn++) {
      console().background(dealer::resume, level -> {});
    }
    console()
        .background(
            dealer::resume,
            level -> {
              if (recipe.equals(ordered)) {
                level.ifPresentOrElse(this::receive, () -> deal(dealer, recipe));
              }
            });
  }

  private void receive(Level level) {
    dealt = level;
    if (waiting != null && showing(waiting)) {
      play(Attempt.of(level));
    }
  }
}
