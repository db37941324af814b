package dev.cartouche.nonogram.play;

import dev.cartouche.nonogram.rules.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What is kept beside a board, and is not undone.
 *
 * @param ticked the numbers that the player has ticked off
 * @param seconds the time spent so far
 */
public record Notes(List<Tick> ticked, int seconds) {
  public static final Notes NONE = new Notes(List.of(), 0);

  /** One number of a line's clue, counted from 0. */
  public record Tick(Line line, int run) {}

  public Notes {
    ticked = List.copyOf(ticked);
  }

  public Notes toggled(Tick tick) {
    List<Tick> changed = new ArrayList<>(ticked);
    if (!changed.remove(tick)) {
      changed.add(tick);
    }
    return new Notes(changed, seconds);
  }

  /** Ticks the first unticked of a line's numbers or, if all are ticked, clears them. */
  public Notes tickedNext(Line line, int runs) {
    return IntStream.range(0, runs)
        .mapToObj(run -> new Tick(line, run))
        .filter(tick -> !ticked.contains(tick))
        .findFirst()
        .map(this::toggled)
        .orElseGet(
            () ->
                new Notes(
                    ticked.stream().filter(tick -> !tick.line().equals(line)).toList(), seconds));
  }
}
