package dev.cartouche.knot.save;

import dev.cartouche.knot.rules.Attempt;
import dev.cartouche.knot.rules.Grid;
import dev.cartouche.knot.rules.Level;
import dev.cartouche.knot.rules.Levels;
import dev.cartouche.knot.rules.Peg;
import dev.cartouche.knot.rules.Rope;
import dev.cartouche.knot.rules.State;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Save;
import java.lang.System.Logger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Each level's best stars, Perfect mark and position in progress. A position is stored with its
 * whole puzzle, so it outlives any change to the levels. Whatever makes no sense in a document is
 * left out, and the rest is kept.
 */
public final class Progress {
  public static final int MOST_STARS = 3 * Levels.COUNT;

  private static final int MOST_COUNTED = 1_000_000;

  private final Save save;
  private final int[] best = new int[Levels.COUNT];
  private final boolean[] perfect = new boolean[Levels.COUNT];

  /** At most one for each level, the most recently played first. */
  private final List<Attempt> unfinished = new ArrayList<>();

  public Progress(Save save) {
    this.save = save;
    Data document = save.read();
    for (int level = 1; level <= Levels.COUNT; level++) {
      int stars = document.child("stars").integer(Integer.toString(level), 0);
      best[level - 1] = stars >= 0 && stars <= 3 ? stars : 0;
      perfect[level - 1] = document.child("perfect").flag(Integer.toString(level), false);
    }
    if (document.has("position")) {
      restore(document.child("position"));
    }
    document.children("earlier").forEach(this::restore);
  }

  /** The best stars for a level, or 0 if it has not been won. */
  public int stars(int level) {
    return best[level - 1];
  }

  public int totalStars() {
    return Arrays.stream(best).sum();
  }

  /** Whether a level has ever been won in the fewest moves with no hint. */
  public boolean perfect(int level) {
    return perfect[level - 1];
  }

  /** The unfinished attempt that was played last. */
  public Optional<Attempt> latest() {
    return unfinished.stream().findFirst();
  }

  /** The attempt that was left unfinished at a level. */
  public Optional<Attempt> unfinished(int level) {
    return unfinished.stream().filter(attempt -> attempt.level() == level).findFirst();
  }

  /** Saves an attempt or, if it is won, what it earned. */
  public void keep(Attempt attempt) {
    unfinished.removeIf(other -> other.level() == attempt.level() || other.untouched());
    if (attempt.state().won()) {
      int index = attempt.level() - 1;
      best[index] = Math.max(best[index], attempt.state().stars());
      perfect[index] |= attempt.perfect();
    } else {
      unfinished.add(0, attempt);
    }
    save.write(document());
  }

  /** Release 1.0 has only "stars" and "position", which mean the same here. */
  private Data document() {
    Data stars = Data.empty();
    Data marks = Data.empty();
    for (int level = 1; level <= Levels.COUNT; level++) {
      stars = stars(level) > 0 ? stars.with(Integer.toString(level), stars(level)) : stars;
      marks = perfect(level) ? marks.with(Integer.toString(level), true) : marks;
    }
    Data document = Data.empty().with("stars", stars).with("perfect", marks);
    List<Data> positions = unfinished.stream().map(Progress::write).toList();
    return positions.isEmpty()
        ? document
        : document
            .with("position", positions.get(0))
            .with("earlier", positions.subList(1, positions.size()));
  }

  private void restore(Data position) {
    try {
      State state = readPosition(position);
      if (unfinished(state.level().number()).isEmpty()) {
        // Release 1.0 did not record hints, so the moves that it saved may have had some.
        unfinished.add(new Attempt(state, position.flag("unaided", state.moves() == 0)));
      }
    } catch (IllegalArgumentException e) {
      System.getLogger(Progress.class.getName())
          .log(Logger.Level.WARNING, "A saved position cannot be played: " + e.getMessage());
    }
  }

  private static Data write(Attempt attempt) {
    State state = attempt.state();
    Level level = state.level();
    return Data.empty()
        .with("level", level.number())
        .with("columns", level.grid().columns())
        .with("rows", level.grid().rows())
        .with("par", level.par())
        .with("fewestMoves", level.fewestMoves())
        .with("start", level.ropes().stream().map(Progress::write).toList())
        .with("ropes", state.ropes().stream().map(Progress::write).toList())
        .with("moves", state.moves())
        .with("score", state.score())
        .with("unaided", attempt.unaided());
  }

  private static Data write(Rope rope) {
    return Data.empty()
        .with("id", rope.id())
        .with("a", List.of(rope.a().column(), rope.a().row()))
        .with("b", List.of(rope.b().column(), rope.b().row()));
  }

  private static State readPosition(Data data) {
    Level level =
        new Level(
            whole(data, "level", 1, Levels.COUNT),
            new Grid(data.integer("columns", 0), data.integer("rows", 0)),
            readRopes(data, "start"),
            whole(data, "par", 1, MOST_COUNTED),
            whole(data, "fewestMoves", 1, MOST_COUNTED));
    State state =
        new State(
            level,
            readRopes(data, "ropes"),
            whole(data, "moves", 0, MOST_COUNTED),
            whole(data, "score", 0, MOST_COUNTED));
    if (state.won()) {
      throw new IllegalArgumentException("it has no ropes");
    }
    return state;
  }

  private static List<Rope> readRopes(Data data, String name) {
    return data.children(name).stream()
        .map(rope -> new Rope(rope.integer("id", -1), readPeg(rope, "a"), readPeg(rope, "b")))
        .toList();
  }

  private static Peg readPeg(Data rope, String name) {
    List<Integer> place = rope.integers(name);
    if (place.size() != 2) {
      throw new IllegalArgumentException("a rope's end is not a column and a row");
    }
    return new Peg(place.get(0), place.get(1));
  }

  private static int whole(Data data, String name, int least, int most) {
    int value = data.integer(name, -1);
    if (value < least || value > most) {
      throw new IllegalArgumentException(name + " is not from " + least + " to " + most);
    }
    return value;
  }
}
