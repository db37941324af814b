package dev.cartouche.nonogram.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.nonogram.rules.Puzzle;
import java.io.IOException;

/** The sample files, and short ways to a file's first puzzle. */
final class Samples {
  /** Every sample holds this picture. */
  static final Clues BOAT = Clues.of(Board.decode(5, 4, "..#.." + "....." + "##.##" + "####."));

  private Samples() {}

  static Puzzle read(String name, byte[] bytes) throws PuzzleFileException {
    return PuzzleFiles.open(name, bytes).read(0);
  }

  static Puzzle judge(String name, byte[] bytes) throws PuzzleFileException {
    return PuzzleFiles.open(name, bytes).judge(0);
  }

  static String text(String sample) {
    try (var in = Samples.class.getResourceAsStream(sample)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new AssertionError(sample, e);
    }
  }
}
