package dev.cartouche.words.view;

import dev.cartouche.words.rules.Dealer;
import dev.cartouche.words.rules.Rack;
import dev.cartouche.words.rules.Run;
import dev.cartouche.words.rules.lexicon.Target;
import dev.cartouche.words.sound.Cue;
import java.util.OptionalInt;
import java.util.Random;

/** Carries out the player's moves: settles the rules, saves, and then sets off sound and motion. */
final class Round {
  private static final int SNAP_MILLIS = 10;

  /** How long after a word is won an Enter is taken for the end of its typing. */
  private static final int HABIT_TICKS = 90;

  final Board board;
  final Notes notes = new Notes();

  private final WordsGame game;
  private final Dealer dealer;
  private final Random random;
  private Run run;
  private boolean tock;
  private int habitTicks;

  Round(WordsGame game, Dealer dealer, Run run) {
    this.game = game;
    this.dealer = dealer;
    this.run = run;
    random = new Random(run.seed());
    board = new Board(game.table, run.rack());
  }

  Run run() {
    return run;
  }

  /** Lets a tick pass on the clock, which is saved whenever its reading changes. */
  void tick() {
    int before = run.clock().seconds();
    run = run.ticked();
    habitTicks = Math.max(0, habitTicks - 1);
    if (run.clock().isTicking()) {
      game.sounds.play(Cue.TICK, tock ? -3 : 0);
      tock = !tock;
    }
    if (run.clock().seconds() != before && !run.isOver()) {
      game.progress.keep(run);
    }
  }

  void pickUp() {
    board.hurry();
    game.sounds.play(Cue.PICKUP);
  }

  void tap(int tile) {
    move(run.rack().tap(tile), tile);
  }

  /** Takes up a rack in which this tile was moved. */
  void move(Rack moved, int tile) {
    if (moved.isPlaced(tile)) {
      game.sounds.play(Cue.SNAP, 0.4 * moved.spotOf(tile));
      game.console().vibrate(SNAP_MILLIS);
    } else {
      game.sounds.play(Cue.PICKUP, -4);
    }
    if (!moved.equals(run.rack())) {
      settle(moved);
    }
  }

  /** Places a letter. A full row is a wrong one, so the letter then starts it afresh. */
  void type(char letter) {
    Rack rack = run.rack().emptySlots() == 0 ? run.rack().cleared() : run.rack();
    OptionalInt tile = rack.inPool(letter);
    if (tile.isPresent()) {
      move(rack.tap(tile.getAsInt()), tile.getAsInt());
    } else {
      boolean dealt = rack.letters().indexOf(letter) >= 0;
      remark("There is no " + (dealt ? "other " : "") + Wording.capital(letter) + " to place");
    }
  }

  void takeBack() {
    run.rack().lastPlaced().ifPresent(this::tap);
  }

  void clearRow() {
    run.rack().lastPlaced().ifPresent(tile -> move(run.rack().cleared(), tile));
  }

  void shuffle() {
    if (run.rack().pool().isEmpty()) {
      remark("The pool is empty: take a tile back first");
      return;
    }
    game.sounds.play(Cue.SHUFFLE);
    dealer.shuffled(run.rack(), random).ifPresent(this::settle);
    board.rattle();
  }

  void hint() {
    game.sounds.play(Cue.HINT);
    notes.showHint();
  }

  void reveal() {
    if (run.canReveal()) {
      game.sounds.play(Cue.HINT, 5);
      run = run.reveal();
      settle(run.rack());
    } else if (!run.isTimed()) {
      remark("No more letters for this word");
    }
  }

  void skip() {
    if (run.isRelaxed()) {
      game.sounds.play(Cue.SHUFFLE);
      notes.show(
          new Notes.LastWord(
              Wording.capitals(run.target().word()), OptionalInt.empty(), run.target().hint()));
      run = dealer.skip(run);
      board.replace(run.rack());
      game.progress.keep(run);
    }
  }

  void submit() {
    int missing = run.rack().emptySlots();
    if (missing == 0) {
      judge();
    } else {
      remark(Wording.count(missing, "letter") + " missing: use every tile");
    }
  }

  /** Submits, unless this is the Enter with which a typist ends a word that has just won. */
  void enter() {
    if (habitTicks == 0 || !run.rack().row().isEmpty()) {
      submit();
    }
  }

  private void settle(Rack moved) {
    run = run.with(moved);
    board.follow(moved);
    notes.hush();
    if (moved.emptySlots() == 0) {
      judge();
    } else {
      game.progress.keep(run);
    }
  }

  private void judge() {
    if (dealer.isSolved(run)) {
      String meaning =
          dealer
              .meaning(run)
              .map(Target::hint)
              .orElse("We had " + Wording.capitals(run.target().word()) + " in mind. Well found!");
      notes.show(
          new Notes.LastWord(
              Wording.capitals(run.rack().row()), OptionalInt.of(run.points()), meaning));
      habitTicks = HABIT_TICKS;
      run = dealer.next(run);
      if (run.isComplete()) {
        board.finish();
      } else {
        board.celebrate(run.rack());
      }
      game.sounds.play(Cue.CORRECT);
    } else {
      notes.say("Not a word. Try another order");
      board.refuse();
      game.sounds.play(Cue.WRONG);
    }
    game.progress.keep(run);
  }

  private void remark(String text) {
    notes.say(text);
    game.sounds.play(Cue.NUDGE);
  }
}
