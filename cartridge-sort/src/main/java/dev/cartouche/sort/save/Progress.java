package dev.cartouche.sort.save;

import dev.cartouche.sort.rules.Attempt;
import dev.cartouche.sort.rules.Level;
import dev.cartouche.sort.rules.Levels;
import dev.cartouche.sort.rules.Move;
import dev.cartouche.sort.rules.Position;
import dev.cartouche.sort.rules.Twist;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Save;
import java.lang.System.Logger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The highest level reached, each level's best stars, and the attempt in progress with its whole
 * deal. Whatever makes no sense in a document is left out, and the rest is kept.
 */
public final class Progress {
  private static final int MOST_PAR = 1000;

  private final Save save;
  private final Map<Integer, Integer> best = new TreeMap<>();
  private int reached;
  private @Nullable Attempt attempt;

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
    if (document.has("attempt")) {
      try {
        attempt = read(document.child("attempt"));
        reached = Math.max(reached, attempt.level().number());
      } catch (IllegalArgumentException e) {
        System.getLogger(Progress.class.getName())
            .log(Logger.Level.WARNING, "The saved position cannot be played: " + e.getMessage());
      }
    }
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

  /** The attempt that was left unfinished. */
  public Optional<Attempt> attempt() {
    return Optional.ofNullable(attempt);
  }

  /** Saves an attempt or, if it is won, its stars. */
  public void keep(Attempt latest) {
    boolean won = latest.position().won();
    attempt = won ? null : latest;
    reached = Math.max(reached, latest.level().number());
    if (won) {
      award(latest.level().number(), latest.stars());
    }
    Map<String, Integer> stars = new TreeMap<>();
    best.forEach((level, count) -> stars.put(level.toString(), count));
    Data document = Data.empty().with("reached", reached).with("stars", stars);
    save.write(won ? document : document.with("attempt", write(latest)));
  }

  private void award(int level, int stars) {
    best.merge(level, stars, Math::max);
    reached = Math.max(reached, after(level));
  }

  private static Data write(Attempt attempt) {
    Level level = attempt.level();
    return Data.empty()
        .with("level", level.number())
        .with("deal", level.deal().toString())
        .with("par", level.par())
        .with("twist", name(level.twist()))
        .with("firstColor", String.valueOf(level.firstColor()))
        .with(
            "moves", attempt.moves().stream().map(Move::toString).collect(Collectors.joining(" ")))
        .with("hinted", attempt.hinted())
        .with("undone", attempt.undone());
  }

  private static Attempt read(Data data) {
    Position deal = Position.parse(data.text("deal", ""));
    require(
        deal.size() <= Levels.MOST_TUBES
            && deal.size() - deal.colors() <= 2
            && String.join("", deal.tubes())
                .chars()
                .allMatch(ball -> ball - 'A' < Levels.MOST_COLORS),
        "its deal is no level's");
    int number = data.integer("level", 0);
    int par = data.integer("par", 0);
    require(number >= 1 && par >= 1 && par <= MOST_PAR, "its level or par is out of range");
    String color = data.text("firstColor", "");
    require(
        color.matches("[A-Z]") && deal.toString().contains(color),
        "its first colour is not in the deal");
    Twist twist =
        Stream.of(Twist.values())
            .filter(one -> name(one).equals(data.text("twist", "")))
            .findFirst()
            .orElseThrow(() -> new IllegalArgumentException("its third challenge is unknown"));
    List<Move> moves =
        Stream.of(data.text("moves", "").split(" ", -1))
            .filter(move -> !move.isEmpty())
            .map(Progress::readMove)
            .toList();
    Attempt attempt =
        new Attempt(
            new Level(number, deal, par, twist, color.charAt(0)),
            moves,
            data.flag("hinted", false),
            data.flag("undone", false));
    require(!attempt.position().won(), "it is already won");
    return attempt;
  }

  private static Move readMove(String text) {
    require(text.matches("[0-9]{1,2}>[0-9]{1,2}"), "a move is not written from>to");
    String[] tubes = text.split(">", 2);
    return new Move(Integer.parseInt(tubes[0]), Integer.parseInt(tubes[1]));
  }

  private static String name(Twist twist) {
    return switch (twist) {
      case NO_UNDO -> "no-undo";
      case NO_HINTS -> "no-hints";
      case COLOR_FIRST -> "color-first";
    };
  }

  private static void require(boolean sound, String fault) {
    if (!sound) {
      throw new IllegalArgumentException(fault);
    }
  }
}
