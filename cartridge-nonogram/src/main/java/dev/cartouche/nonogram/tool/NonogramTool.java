package dev.cartouche.nonogram.tool;

import dev.cartouche.nonogram.formats.PuzzleFile;
import dev.cartouche.nonogram.formats.PuzzleFileException;
import dev.cartouche.nonogram.formats.PuzzleFiles;
import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import dev.cartouche.nonogram.rules.Puzzle;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;

/** The command line behind {@code cartouche tool nonogram}. */
public final class NonogramTool implements ToolProvider {
  private static final String USAGE =
      """
      Usage: cartouche tool nonogram solve FILE...

      Prints a tab-separated line for each puzzle: the file, its width and height, the verdict,
      and the solution if there is only one. The later puzzles of a pack are FILE#2, FILE#3 and so on.

      Reads, plain or gzipped:
      """
          + PuzzleFiles.FORMATS
          + ".";

  @Override
  public String name() {
    return "nonogram";
  }

  @Override
  public int run(PrintWriter out, PrintWriter err, String... args) {
    try {
      List<String> words = List.of(args);
      boolean asked =
          words.equals(List.of("help")) || words.contains("--help") || words.contains("-h");
      if (asked || words.size() < 2 || !words.get(0).equals("solve")) {
        USAGE.lines().forEach((asked ? out : err)::println);
        return asked ? 0 : 2;
      }
      boolean allRead = true;
      for (String file : words.subList(1, words.size())) {
        allRead &= solve(file, out, err);
      }
      return allRead ? 0 : 1;
    } finally {
      out.flush();
      err.flush();
    }
  }

  private static boolean solve(String file, PrintWriter out, PrintWriter err) {
    String shown = file.replaceAll("\\p{Cc}", "?");
    try (InputStream in = Files.newInputStream(Path.of(file))) {
      PuzzleFile puzzles = PuzzleFiles.open(file, in.readNBytes(PuzzleFiles.MAX_BYTES + 1));
      boolean allRead = true;
      for (int i = 0; i < puzzles.count(); i++) {
        allRead &= solve(puzzles, i, out, err);
      }
      return allRead;
    } catch (PuzzleFileException e) {
      err.println(e.getMessage());
    } catch (NoSuchFileException | InvalidPathException e) {
      err.println(shown + ": there is no such file.");
    } catch (AccessDeniedException e) {
      err.println(shown + ": permission to read it is denied.");
    } catch (IOException e) {
      err.println(
          shown
              + (Files.isDirectory(Path.of(file))
                  ? ": this is a folder, not a file."
                  : ": the file cannot be read."));
    }
    return false;
  }

  private static boolean solve(PuzzleFile file, int index, PrintWriter out, PrintWriter err) {
    try {
      Puzzle puzzle = file.judge(index);
      out.println(
          String.join(
              "\t",
              file.label(index),
              String.valueOf(puzzle.width()),
              String.valueOf(puzzle.height()),
              puzzle.verdict().id(),
              digits(puzzle)));
      return true;
    } catch (PuzzleFileException e) {
      err.println(e.getMessage());
      return false;
    }
  }

  /** 0 for an empty cell, and each colour's number from 1 to 9, then from a on. */
  private static String digits(Puzzle puzzle) {
    return puzzle
        .solution()
        .filter(board -> puzzle.verdict().isUnique())
        .map(NonogramTool::digits)
        .orElse("-");
  }

  private static String digits(Board board) {
    var digits = new StringBuilder();
    for (int row = 0; row < board.height(); row++) {
      for (int column = 0; column < board.width(); column++) {
        digits.append(Character.forDigit(board.at(row, column).ink() + 1, Cell.MOST_INKS + 1));
      }
    }
    return digits.toString();
  }
}
