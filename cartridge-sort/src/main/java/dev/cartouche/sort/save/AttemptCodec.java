package dev.cartouche.sort.save;

import dev.cartouche.sort.rules.Attempt;
import dev.cartouche.sort.rules.Level;
import dev.cartouche.sort.rules.Levels;
import dev.cartouche.sort.rules.Move;
import dev.cartouche.sort.rules.Position;
import dev.cartouche.sort.rules.Twist;
import dev.cartouche.spi.Data;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An attempt as it is saved, with its whole deal. */
final class AttemptCodec {
  private static final int MOST_PAR = 1000;

  private AttemptCodec() {}

  static Data write(Attempt attempt) {
    Level level = attempt.level();
    return writePlay(attempt)
        .with("level", level.number())
        .with("deal", level.deal().toString())
        .with("capacity", level.deal().capacity())
        .with("par", level.par())
        .with("twist", name(level.twist()))
        .with("firstColor", String.valueOf(level.firstColor()))
        .with("restarted", attempt.restarted().stream().map(AttemptCodec::writePlay).toList());
  }

  /** Throws an {@link IllegalArgumentException} that says why, if it cannot be played. */
  static Attempt read(Data data, boolean daily) {
    Position deal = Position.parse(data.text("deal", ""), data.integer("capacity", Position.USUAL));
    require(
        deal.size() <= Levels.MOST_TUBES
            && deal.size() - deal.colors() <= 2
            && String.join("", deal.tubes())
                .chars()
                .allMatch(ball -> ball - 'A' < Levels.MOST_COLORS),
        "its deal is no level's");
    int number = data.integer("level", 0);
    int par = data.integer("par", 0);
    require(
        (daily || number >= 1) && par >= 1 && par <= MOST_PAR, "its level or par is out of range");
    String color = data.text("firstColor", "");
    require(
        color.matches("[A-Z]") && deal.toString().contains(color),
        "its first colour is not in the deal");
    Twist twist =
        Stream.of(Twist.values())
            .filter(one -> name(one).equals(data.text("twist", "")))
            .findFirst()
            .orElseThrow(() -> new IllegalArgumentException("its third challenge is unknown"));
    Level level = new Level(daily, number, deal, par, twist, color.charAt(0));
    return readPlay(level, data)
        .after(data.children("restarted").stream().map(play -> readPlay(level, play)).toList());
  }

  private static Data writePlay(Attempt attempt) {
    return Data.empty()
        .with(
            "moves", attempt.moves().stream().map(Move::toString).collect(Collectors.joining(" ")))
        .with("hinted", attempt.hinted())
        .with("undone", attempt.undone());
  }

  private static Attempt readPlay(Level level, Data data) {
    List<Move> moves =
        Stream.of(data.text("moves", "").split(" ", -1))
            .filter(move -> !move.isEmpty())
            .map(AttemptCodec::readMove)
            .toList();
    Attempt attempt =
        new Attempt(level, moves, data.flag("hinted", false), data.flag("undone", false));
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
