package dev.cartouche.words.view;

import dev.cartouche.kit.motion.Ticks;
import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Direction;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.PointerHandler;
import dev.cartouche.kit.ui.Screen;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Key;
import dev.cartouche.spi.PadButton;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Scene;
import dev.cartouche.words.rules.Dealer;
import dev.cartouche.words.rules.Run;
import dev.cartouche.words.rules.lexicon.Letters;
import dev.cartouche.words.sound.Cue;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A run being played. */
final class PlayScreen implements Screen {
  /** For the last word's tiles to fly off. */
  private static final int TICKS_TO_RESULT = Ticks.in(1.5);

  private final WordsGame game;
  private final Round round;
  private final Hand hand;
  private final Cursor cursor;
  private final Scoreboard scoreboard;
  private boolean paused;
  private double pausedAt;
  private int sinceComplete;

  PlayScreen(WordsGame game, Dealer dealer, Run run) {
    this.game = game;
    round = new Round(game, dealer, run);
    cursor = new Cursor(round);
    hand = new Hand(round, cursor);
    scoreboard = new Scoreboard(run.score());
  }

  /** Whether the tiles are showing. If there is a clock, it runs just as long as they are. */
  boolean isLive() {
    boolean away = !game.windowFocused() && round.run().isTimed();
    return !paused
        && !away
        && !game.cardOpen()
        && !round.run().isOver()
        && !round.run().isComplete();
  }

  @Override
  public void tick() {
    scoreboard.tick(round.run());
    if (round.run().isComplete()) {
      round.board.tick(Optional.empty());
      round.notes.tick();
      if (++sinceComplete == TICKS_TO_RESULT) {
        game.showCard(() -> Cards.dailyResult(game, round.run()).confetti().unprompted());
      }
    }
    if (!isLive()) {
      return;
    }
    round.tick();
    round.board.tick(hand.grip());
    round.notes.tick();
    if (round.run().isOver()) {
      game.sounds.play(Cue.WRONG);
      OptionalInt place = game.progress.finish();
      game.showCard(() -> Cards.gameOver(game, round.run(), place));
    }
  }

  @Override
  public boolean boardKeepsKeys() {
    return true;
  }

  @Override
  public void resized(Rect window) {
    round.board.resized();
  }

  /** Puts down any tile that is held, and saves the clock to the tick. */
  @Override
  public void interrupted() {
    hand.putBack();
    if (!round.run().isOver()) {
      game.progress.keep(round.run());
    }
  }

  @Override
  public PointerHandler pointers() {
    return isLive() ? hand : PointerHandler.NONE;
  }

  @Override
  public void keyDown(Key key) {
    Direction.ofArrow(key).ifPresentOrElse(this::step, () -> obey(Order.ofKey(key)));
  }

  @Override
  public void padDown(PadButton button) {
    Direction.ofPad(button)
        .ifPresentOrElse(this::step, () -> obey(Order.ofPad(button, round.run().isTimed())));
  }

  @Override
  public void typed(String text) {
    obey(Order.ofText(text));
    String letters = Letters.fold(text).replaceAll("[^a-z]", "");
    for (int i = 0; i < letters.length() && isLive(); i++) {
      hand.putBack();
      cursor.hide();
      round.type(letters.charAt(i));
    }
  }

  /** Escape puts away one thing at a time, and pauses when there is none. */
  @Override
  public void back() {
    if (hand.grip().isPresent()) {
      hand.putBack();
    } else if (!round.notes.closeHint()) {
      togglePause();
    }
  }

  private void step(Direction way) {
    if (isLive()) {
      hand.putBack();
      cursor.step(way);
    }
  }

  private void obey(Order order) {
    if (order == Order.NONE || !isLive()) {
      return;
    }
    hand.putBack();
    switch (order) {
      case PICK -> cursor.press();
      case TAKE_BACK -> round.takeBack();
      case CLEAR -> round.clearRow();
      case SUBMIT -> round.enter();
      case HINT -> round.hint();
      case SHUFFLE -> round.shuffle();
      case REVEAL -> round.reveal();
      case SKIP -> round.skip();
      case PAUSE -> togglePause();
      case NONE -> {}
    }
  }

  @Override
  public void draw(Frame frame, Ui ui) {
    Frames frames = game.table.frames();
    Gilt gilt = new Gilt(ui, game.table.palette(), frames);
    Board board = round.board;
    Run run = round.run();
    Scene scene = game.table.open(frame, frames.table());
    board.drawBare(scene, !isLive() || !round.notes.isRemarking());
    gilt.trim();
    scoreboard.draw(gilt, run);
    Notes.drawStats(gilt, board.layout(), run, Math.max(game.progress.best(), run.score()));
    if (isLive()) {
      board.drawTiles(scene, hand.grip(), Scoreboard.scorePlace(frames));
      board.drawRevealed(scene, run);
      board.declare(ui, run);
      round.notes.draw(gilt, board.layout(), run);
      if (game.boardFocused()) {
        cursor.draw(ui, gilt.palette());
      }
    } else if (run.isComplete() && !game.cardOpen()) {
      board.drawTiles(scene, Optional.empty(), Scoreboard.scorePlace(frames));
      round.notes.draw(gilt, board.layout(), run);
    } else {
      Notes.drawResting(gilt, board.layout(), !paused && !game.cardOpen());
    }
    drawButtons(gilt);
  }

  private void drawButtons(Gilt gilt) {
    Frames frames = gilt.frames();
    double gap = 10 * frames.scale();
    drawActions(gilt);
    Rect corner = Layout.right(frames.topRow(), frames.key());
    Button help = Button.secondary("help", "How to play", () -> game.openHelp(round.run().mode()));
    gilt.enamel(help, Icon.HELP, "", corner.translate(-frames.key() - gap, 0));
    game.drawMute(gilt, corner);
    // The pause button stays above its own card, so that it also resumes.
    if (paused) {
      Cards.pause(game, round.run(), this::togglePause).draw(gilt.ui(), game.seconds() - pausedAt);
    }
    gilt.enamel(
        Button.secondary("pause", paused ? "Resume" : "Pause", this::togglePause),
        paused ? Icon.PLAY : Icon.PAUSE,
        "",
        Layout.left(frames.topRow(), frames.key()));
  }

  private void drawActions(Gilt gilt) {
    boolean relaxed = round.run().isRelaxed();
    boolean timed = round.run().isTimed();
    List<Rect> row = gilt.frames().bottomKeys(timed ? 3 : relaxed ? 5 : 4);
    gilt.solid(act("hint", "Hint", round::hint), Icon.HINT, "Hint", row.get(0));
    gilt.enamel(act("shuffle", "Shuffle", round::shuffle), Icon.SHUFFLE, "Shuffle", row.get(1));
    if (!timed) {
      gilt.enamel(
          act("reveal", "Reveal a letter", round::reveal), Icon.SPARKLE, "Reveal", row.get(2));
    }
    if (relaxed) {
      gilt.enamel(act("skip", "Skip this word", round::skip), Icon.NEXT, "Skip", row.get(3));
    }
    gilt.enamel(
        act("submit", "Submit", round::submit), Icon.CHECK, "Submit", row.get(row.size() - 1));
  }

  private Button act(String id, String label, Runnable action) {
    return Button.secondary(
        id,
        label,
        () -> {
          if (isLive()) {
            hand.putBack();
            action.run();
          }
        });
  }

  private void togglePause() {
    if (round.run().isComplete()) {
      return;
    }
    paused = !paused;
    pausedAt = game.seconds();
    game.closeCard();
    interrupted();
  }
}
