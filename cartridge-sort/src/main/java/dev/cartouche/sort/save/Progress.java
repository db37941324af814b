package dev.cartouche.sort.save;

import dev.cartouche.kit.daily.DaysWon;
import dev.cartouche.sort.rules.Attempt;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Save;
import java.lang.System.Logger;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The highest level reached, each level's best stars and unfinished attempt, the dailies, and the
 * player's option. Whatever makes no sense in a document is left out, and the rest is kept.
 */
public final class Progress {
  private final Save save;
  private final Map<Integer, Integer> best = new TreeMap<>();

  /** The unfinished attempts at levels other than the one last played. */
  private final Map<Integer, Attempt> waiting = new TreeMap<>();

  private int reached;
  private boolean movesRuns;
  private @Nullable Attempt attempt;
  private @Nullable Attempt daily;
  private DaysWon daysWon;

  public Progress(Save save) {
    this.save = save;
    Data document = save.read();
    reached = Math.max(1, document.integer("reached", 1));
    Data stars = document.child("stars");
    for (String level : stars.values().keySet()) {
      int count = stars.integer(level, 0);
      if (level.matches("[1-9][0-9]{0,9}")
          && Long.parseLong(level) <= Integer.MAX_VALUE
          && count >= 1
          && count <= 3) {
        award(Integer.parseInt(level), count);
      }
    }
    movesRuns = document.flag("movesRuns", false);
    for (Data saved : document.children("waiting")) {
      read(saved, false).ifPresent(one -> waiting.put(one.level().number(), one));
    }
    if (document.has("attempt")) {
      attempt = read(document.child("attempt"), false).orElse(null);
    }
    if (document.has("daily")) {
      daily = read(document.child("daily"), true).orElse(null);
    }
    daysWon = DaysWon.from(document.child("daysWon"));
  }

  /** The level after this one. */
  public static int after(int level) {
    return level == Integer.MAX_VALUE ? level : level + 1;
  }

  /** The highest level that may be played. */
  public int reached() {
    return reached;
  }

  /** The best stars for a level, or 0 if it has not been won. */
  public int stars(int level) {
    return best.getOrDefault(level, 0);
  }

  public int totalStars() {
    return best.values().stream().mapToInt(Integer::intValue).sum();
  }

  /** The attempt that was last played, unless it was won. */
  public Optional<Attempt> attempt() {
    return Optional.ofNullable(attempt);
  }

  /** The unfinished attempt at a level. */
  public Optional<Attempt> attempt(int level) {
    return attempt != null && attempt.level().number() == level
        ? Optional.of(attempt)
        : Optional.ofNullable(waiting.get(level));
  }

  /** The unfinished attempt at a day's deal. Only the latest day's is kept. */
  public Optional<Attempt> daily(LocalDate day) {
    return Optional.ofNullable(daily).filter(kept -> kept.level().number() == day.toEpochDay());
  }

  public DaysWon daysWon() {
    return daysWon;
  }

  /** Whether a move takes with it the balls of its colour that lie under the top one. */
  public boolean movesRuns() {
    return movesRuns;
  }

  public void setMovesRuns(boolean on) {
    movesRuns = on;
    write();
  }

  /** Saves an attempt or, if it is won, its stars or its day. One begun at another level waits. */
  public void keep(Attempt latest) {
    if (!latest.level().daily()) {
      keepNumbered(latest);
    } else if (latest.position().won()) {
      daily = null;
      daysWon = daysWon.with(latest.level().day());
    } else {
      daily = latest;
    }
    write();
  }

  private void keepNumbered(Attempt latest) {
    if (attempt != null && attempt.begun()) {
      waiting.put(attempt.level().number(), attempt);
    }
    waiting.remove(latest.level().number());
    boolean won = latest.position().won();
    attempt = won ? null : latest;
    reached = Math.max(reached, latest.level().number());
    if (won) {
      award(latest.level().number(), latest.stars());
    }
  }

  private void write() {
    Map<String, Integer> stars = new TreeMap<>();
    best.forEach((level, count) -> stars.put(level.toString(), count));
    Data document =
        Data.empty()
            .with("reached", reached)
            .with("stars", stars)
            .with("movesRuns", movesRuns)
            .with("daysWon", daysWon.toData())
            .with("waiting", waiting.values().stream().map(AttemptCodec::write).toList());
    save.write(with(with(document, "attempt", attempt), "daily", daily));
  }

  private static Data with(Data document, String name, @Nullable Attempt kept) {
    return kept == null ? document : document.with(name, AttemptCodec.write(kept));
  }

  private Optional<Attempt> read(Data saved, boolean isDaily) {
    try {
      Attempt one = AttemptCodec.read(saved, isDaily);
      reached = isDaily ? reached : Math.max(reached, one.level().number());
      return Optional.of(one);
    } catch (IllegalArgumentException e) {
      System.getLogger(Progress.class.getName())
          .log(Logger.Level.WARNING, "A saved position cannot be played: " + e.getMessage());
      return Optional.empty();
    }
  }

  private void award(int level, int stars) {
    best.merge(level, stars, Math::max);
    reached = Math.max(reached, after(level));
  }
}
