package dev.cartouche.nonogram.formats;

import dev.cartouche.nonogram.rules.Puzzle;
import dev.cartouche.nonogram.rules.Solver;
import dev.cartouche.nonogram.rules.Verdict;
import java.util.List;

/** The puzzles in a file, counted from 0. Each is read alone, so a bad one spoils no other. */
public final class PuzzleFile {
  /** One puzzle of a file, found but not yet read. */
  @FunctionalInterface
  interface Part {
    Draft read() throws PuzzleFileException;
  }

  static final int MOST_PUZZLES = 1000;
  private static final int LONGEST_NAME = 60;

  /** Leaves room in the gallery for the number that tells untitled puzzles apart. */
  private static final int LONGEST_STEM = 14;

  private final String file;
  private final String title;
  private final List<Part> parts;

  /** The title is that of the whole set, and empty if it has none. */
  PuzzleFile(String file, String title, List<Part> parts) throws PuzzleFileException {
    if (parts.size() > MOST_PUZZLES) {
      throw new PuzzleFileException(
          file, "the pack is too large: the limit is " + MOST_PUZZLES + " puzzles");
    }
    this.file = file;
    this.title = title;
    this.parts = List.copyOf(parts);
  }

  /** At least 1. */
  public int count() {
    return parts.size();
  }

  /** The set's own title, or else one made from the file's name. */
  public String title() {
    return name(title, nameFrom(file));
  }

  /** The file's name, fit to show; from the second puzzle on, it ends with #2, #3 and so on. */
  public String label(int index) {
    return PlainText.verbatim(file) + (index == 0 ? "" : "#" + (index + 1));
  }

  /** Reads a playable puzzle. Solving may take seconds, so call this in the background. */
  public Puzzle read(int index) throws PuzzleFileException {
    Puzzle puzzle = judge(index);
    if (puzzle.verdict() == Verdict.NONE) {
      throw new PuzzleFileException(
          label(index),
          "the clues contradict each other: "
              + Solver.plainContradiction(puzzle.clues()).orElse("no picture meets them all"));
    }
    return puzzle;
  }

  /** Like {@link #read}, but contradictory clues give the verdict {@code NONE}, not a refusal. */
  public Puzzle judge(int index) throws PuzzleFileException {
    Draft draft = parts.get(index).read();
    String untitled =
        count() == 1
            ? nameFrom(file)
            : PlainText.shortened(title(), LONGEST_STEM) + " " + (index + 1);
    return Solver.solve(name(draft.title(), untitled), draft.clues());
  }

  private static String name(String given, String otherwise) {
    String name = PlainText.oneLine(given);
    return PlainText.shortened(name.isEmpty() ? otherwise : name, LONGEST_NAME);
  }

  private static String nameFrom(String file) {
    String base = file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
    String name =
        PlainText.oneLine(base.replaceFirst("(?i)\\.[^.]*(\\.gz)?$", "").replace('_', ' '));
    return name.isEmpty() ? "Untitled" : name;
  }
}
