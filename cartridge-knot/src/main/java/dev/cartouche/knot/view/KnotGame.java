package dev.cartouche.knot.view;

import dev.cartouche.kit.ui.Look;
import dev.cartouche.kit.ui.ScreenGame;
import dev.cartouche.knot.rules.Attempt;
import dev.cartouche.knot.rules.Levels;
import dev.cartouche.knot.rules.State;
import dev.cartouche.knot.save.Progress;
import dev.cartouche.knot.sound.KnotSounds;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Game;

/** Goes from screen to screen. */
public final class KnotGame extends ScreenGame {

  final Progress progress;
  final Surfaces surfaces;
  final KnotSounds sounds;

  private KnotGame(Console console) {
    super(console, Look.COSY);

    progress = new Progress(console.save());
    surfaces = new Surfaces(console);
    sounds = new KnotSounds(console);
    clickOnButtons(sounds::click, "hint");
  }

  /** Opens on the level that was asked for, or else on the title. */
  public static Game start(Console console) {
    KnotGame game = new KnotGame(console);
    console.level().ifPresentOrElse(game::openLevel, game::openTitle);
    return game;
  }

  void openTitle() {
    go(new TitleScreen(this));
  }

  void openLevels() {
    go(new LevelsScreen(this));
  }

  /** Starts a level, or resumes it if it is in progress. */
  void openLevel(int number) {
    if (number < 1 || number > Levels.COUNT) {
      openLevels();
      toast("There is no level " + number + ". Pick one from 1 to " + Levels.COUNT + ".");
      return;
    }
    play(progress.unfinished(number).orElseGet(() -> Attempt.at(Levels.get(number))));
  }

  void play(Attempt attempt) {
    progress.keep(attempt);
    go(new PlayScreen(this, attempt));
    State state = attempt.state();
    int par = state.level().par();
    toast(
        "Level "
            + state.level().number()
            + (state.moves() > 0
                ? ": carry on where you left off"
                : ": 3 stars for " + (par == 1 ? "just 1 move" : par + " moves or fewer")));
  }

  @Override
  protected void onTick() {
    surfaces.tick();
    super.onTick();
    console().status(progress.totalStars() + " of " + Progress.MOST_STARS + " stars");
  }
}
