package dev.cartouche.words.save;

import dev.cartouche.kit.daily.DaysWon;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Save;
import dev.cartouche.words.rules.Clock;
import dev.cartouche.words.rules.Dealer;
import dev.cartouche.words.rules.Mode;
import dev.cartouche.words.rules.Rack;
import dev.cartouche.words.rules.Run;
import dev.cartouche.words.rules.lexicon.Target;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * The best scores, the run in progress of each mode, and the days won. Each change is saved;
 * nonsense in a save is ignored.
 */
public final class Progress {
  public static final int MOST_SCORES = 5;

  private static final int LONGEST_HINT = 240;

  /** A finished run: its score, and how many words it solved. */
  public record Score(int points, int words) {}

  private final Save save;
  private List<Score> scores;
  private Optional<Run> run;
  private Optional<Run> relaxed;
  private Optional<Run> daily;
  private DaysWon daysWon;

  public Progress(Save save) {
    this.save = save;
    Data document = save.read();
    scores = ranked(document.children("scores").stream().map(Progress::score));
    run = run(Mode.TIMED, document.child("run"));
    relaxed = run(Mode.RELAXED, document.child("relaxed"));
    daily = run(Mode.DAILY, document.child("daily"));
    daysWon = DaysWon.from(document.child("daysWon"));
  }

  /** Highest first. */
  public List<Score> scores() {
    return scores;
  }

  public int best() {
    return scores.isEmpty() ? 0 : scores.get(0).points();
  }

  public Optional<Run> run(Mode mode) {
    return switch (mode) {
      case TIMED -> run;
      case RELAXED -> relaxed;
      case DAILY -> daily;
    };
  }

  /** A day's set, complete or not. Only the latest day's is kept. */
  public Optional<Run> daily(LocalDate day) {
    return daily.filter(kept -> kept.seed() == day.toEpochDay());
  }

  public DaysWon daysWon() {
    return daysWon;
  }

  /** Keeps a run in place of any other of its mode. A complete daily wins its day. */
  public void keep(Run latest) {
    switch (latest.mode()) {
      case TIMED -> run = Optional.of(latest);
      case RELAXED -> relaxed = Optional.of(latest);
      case DAILY -> daily = Optional.of(latest);
    }
    if (latest.isComplete()) {
      daysWon = daysWon.with(LocalDate.ofEpochDay(latest.seed()));
    }
    write();
  }

  /**
   * Ends the timed run that was being kept, and enters its score.
   *
   * @return its place among the best scores, from 0, if it has one
   */
  public OptionalInt finish() {
    if (run.isEmpty()) {
      return OptionalInt.empty();
    }
    Score score = new Score(run.get().score(), run.get().words());
    int place = (int) scores.stream().filter(other -> other.points() >= score.points()).count();
    scores = ranked(Stream.concat(scores.stream(), Stream.of(score)));
    run = Optional.empty();
    write();
    return place < scores.size() ? OptionalInt.of(place) : OptionalInt.empty();
  }

  private void write() {
    Data document =
        Data.empty()
            .with("scores", scores.stream().map(Progress::data).toList())
            .with("daysWon", daysWon.toData());
    save.write(with(with(with(document, "run", run), "relaxed", relaxed), "daily", daily));
  }

  private static Data with(Data document, String name, Optional<Run> run) {
    return run.map(kept -> document.with(name, data(kept))).orElse(document);
  }

  private static List<Score> ranked(Stream<Score> all) {
    return all.filter(score -> score.points() > 0 && score.points() <= Run.TOP_SCORE)
        .sorted(Comparator.comparingInt(Score::points).reversed())
        .limit(MOST_SCORES)
        .toList();
  }

  private static Data data(Score score) {
    return Data.empty().with("points", score.points()).with("words", score.words());
  }

  private static Score score(Data data) {
    return new Score(data.integer("points", 0), Math.max(0, data.integer("words", 0)));
  }

  /** The hint is saved too, so that a run outlives a change of dictionary. */
  private static Data data(Run run) {
    return Data.empty()
        .with("seed", run.seed())
        .with("firstLevel", run.firstLevel())
        .with("level", run.level())
        .with("score", run.score())
        .with("solved", run.solved())
        .with("word", run.target().word())
        .with("hint", run.target().hint())
        .with("commonness", run.target().commonness())
        .with("tiles", run.rack().letters())
        .with("places", run.rack().places())
        .with("slots", run.rack().slots())
        .with("revealed", run.revealed())
        .with("ticks", run.clock().ticks());
  }

  private static Optional<Run> run(Mode mode, Data data) {
    int firstLevel = data.integer("firstLevel", 0);
    int level = data.integer("level", 0);
    int score = data.integer("score", -1);
    int ticks = data.integer("ticks", 0);
    String word = data.text("word", "");
    String hint = data.text("hint", "");
    String tiles = data.text("tiles", "");
    List<Integer> places = data.integers("places");
    List<Integer> slots = data.integers("slots");
    List<Integer> revealed = data.integers("revealed");
    boolean sound =
        within(1, firstLevel, level)
            && level <= Run.LAST_LEVEL
            && within(0, score, Run.TOP_SCORE)
            && within(1, ticks, Clock.FULL.ticks())
            && within(Target.SHORTEST, word.length(), Target.LONGEST)
            && within(1, hint.length(), LONGEST_HINT)
            && word.matches("[a-z]+")
            && Dealer.sorted(word).equals(Dealer.sorted(tiles))
            && Rack.isLayout(tiles.length(), places, slots);
    if (!sound) {
      return Optional.empty();
    }
    return Optional.of(
        new Run(
            mode,
            data.longInteger("seed", 0),
            firstLevel,
            level,
            score,
            data.texts("solved"),
            new Target(word, hint, data.integer("commonness", 0)),
            new Rack(tiles, places, slots),
            Rack.areDistinctBelow(word.length(), revealed) ? revealed : List.of(),
            new Clock(ticks)));
  }

  private static boolean within(int least, int value, int most) {
    return value >= least && value <= most;
  }
}
