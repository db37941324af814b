package dev.cartouche.nonogram.view;

import dev.cartouche.nonogram.rules.Difficulty;
import dev.cartouche.nonogram.rules.Puzzle;
import dev.cartouche.nonogram.rules.Verdict;
import dev.cartouche.nonogram.save.Option;
import dev.cartouche.nonogram.save.Slot;

/** What the player is told that things are called. */
final class Names {
  private Names() {}

  static String size(Puzzle puzzle) {
    return puzzle.width() + " × " + puzzle.height();
  }

  /** As 4:07, or 1:04:07. */
  static String time(int seconds) {
    int minutes = seconds / 60;
    return (minutes < 60 ? Integer.toString(minutes) : minutes / 60 + ":" + twoDigits(minutes % 60))
        + ":"
        + twoDigits(seconds % 60);
  }

  private static String twoDigits(int number) {
    return (number < 10 ? "0" : "") + number;
  }

  static String difficulty(Difficulty difficulty) {
    return switch (difficulty) {
      case EASY -> "Easy";
      case MEDIUM -> "Medium";
      case HARD -> "Hard";
    };
  }

  static String option(Option option) {
    return switch (option) {
      case AUTO_CROSS -> "Cross out finished lines";
      case PENCIL -> "Pencil marks";
      case TICKS -> "Tap a clue to tick it";
      case TIME -> "Show the solve time";
      case WARNINGS -> "Warn of broken lines";
    };
  }

  /** A picture's own name is a secret until it is finished. */
  static String title(Slot slot, Puzzle puzzle) {
    return switch (slot.kind()) {
      case PICTURE -> "Picture " + slot.number();
      case ENDLESS -> "Endless";
      case DAILY -> "Daily";
      case FILE -> puzzle.name();
    };
  }

  static String verdict(Verdict verdict) {
    return switch (verdict) {
      case LINE_SOLVABLE -> "Line logic alone";
      case UNIQUE_NEEDS_LOOKAHEAD -> "Needs lookahead";
      case MULTIPLE -> "Several solutions";
      case NONE -> "No solution";
      case UNDETERMINED -> "Undetermined";
    };
  }

  static String explained(Verdict verdict) {
    return switch (verdict) {
      case LINE_SOLVABLE -> "One solution, by line logic alone.";
      case UNIQUE_NEEDS_LOOKAHEAD -> "One solution, but it needs lookahead.";
      case MULTIPLE -> "Several solutions: any of them wins.";
      case NONE -> "These clues have no solution.";
      case UNDETERMINED ->
          "Undetermined: too hard for the solver to judge. Any answer that fits wins.";
    };
  }
}
