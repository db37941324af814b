package dev.cartouche.sort.view;

import dev.cartouche.kit.ui.Screen;
import dev.cartouche.kit.ui.ScreenGame;
import dev.cartouche.sort.rules.Attempt;
import dev.cartouche.sort.rules.Dealer;
import dev.cartouche.sort.rules.Level;
import dev.cartouche.sort.save.Progress;
import dev.cartouche.sort.sound.SortSounds;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Game;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Goes from screen to screen, and has levels dealt in the background. */
public final class SortGame extends ScreenGame {
  /** Enough to deal most levels. */
  private static final int TURNS_AT_ONCE = 24;

  final Progress progress;
  final SortSounds sounds;
  final Finishes finishes;

  /** The level that was last sent to be dealt, and the last that came back. */
  private int ordered;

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

  /** Starts a level, or resumes it if it is in progress. */
  void openLevel(int number) {
    Optional<Attempt> unfinished = inProgress(number);
    if (number < 1) {
      openLevels();
      toast("There is no level " + number + ". Levels count from 1.");
    } else if (unfinished.isPresent()) {
      play(unfinished.get());
    } else if (dealt != null && dealt.number() == number) {
      play(Attempt.of(dealt));
    } else {
      waiting = new DealingScreen(this, number);
      go(waiting);
      prepare(number);
    }
  }

  /** Has a level dealt, so that it is ready when it is wanted. */
  void prepare(int number) {
    if (number >= 1 && number != ordered && inProgress(number).isEmpty()) {
      ordered = number;
      dealt = null;
      deal(new Dealer(number), number);
    }
  }

  void play(Attempt attempt) {
    progress.keep(attempt);
    go(new PlayScreen(this, attempt));
  }

  /** A result comes only with a frame, so one turn after another would cost a frame each. */
  private void deal(Dealer dealer, int number) {
    if (number == ordered) {
      for (int turn = 1; turn < TURNS_AT_ONCE; turn++) {
        console().background(dealer::resume, level -> {});
      }
      console()
          .background(
              dealer::resume,
              level -> level.ifPresentOrElse(this::receive, () -> deal(dealer, number)));
    }
  }

  private void receive(Level level) {
    if (level.number() == ordered) {
      dealt = level;
      if (waiting != null && showing(waiting)) {
        play(Attempt.of(level));
      }
    }
  }

  private Optional<Attempt> inProgress(int number) {
    return progress.attempt(number);
  }
}
