package dev.cartouche.nonogram.formats;

import dev.cartouche.nonogram.rules.Puzzle;
import dev.cartouche.nonogram.rules.Solver;
import dev.cartouche.nonogram.rules.Verdict;
import java.util.List;

/** Reads players' puzzle files. The content decides the format; the extension only breaks ties. */
public final class PuzzleFiles {
  /** A caller need read no more than one byte beyond this. */
  public static final int MAX_BYTES = 2 << 20;

  private static final int LONGEST_NAME = 60;

  private PuzzleFiles() {}

  /**
   * Reads a playable puzzle. Solving may take seconds, so call this in the background.
   *
   * @param name the file's name, for messages and for a puzzle that has no title
   */
  public static Puzzle read(String name, byte[] bytes) throws PuzzleFileException {
    Puzzle puzzle = judge(name, bytes);
    if (puzzle.verdict() == Verdict.NONE) {
      throw new PuzzleFileException(
          name,
          "the clues contradict each other: "
              + Solver.plainContradiction(puzzle.clues()).orElse("no picture meets them all"));
    }
    return puzzle;
  }

  /** Like {@link #read}, but contradictory clues give the verdict {@code NONE}, not a refusal. */
  public static Puzzle judge(String name, byte[] bytes) throws PuzzleFileException {
    Draft draft = parse(name, bytes);
    String title = PlainText.oneLine(draft.title());
    return Solver.solve(
        PlainText.shortened(title.isEmpty() ? nameFrom(name) : title, LONGEST_NAME), draft.clues());
  }

  static Draft parse(String name, byte[] bytes) throws PuzzleFileException {
    Source source = Source.decode(name, bytes);
    if (source.text().stripLeading().startsWith("<")) {
      return XmlReader.read(source);
    }
    List<TextLine> lines = source.lines();
    return NonReader.recognizes(lines)
        ? NonReader.read(source, lines)
        : NumberListReader.read(source, lines);
  }

  private static String nameFrom(String file) {
    String base = file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
    String name = PlainText.oneLine(base.replaceFirst("\\.[^.]*$", "").replace('_', ' '));
    return name.isEmpty() ? "Untitled" : name;
  }
}
