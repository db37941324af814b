package dev.cartouche.nonogram.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.nonogram.rules.Puzzle;
import java.io.IOException;
import java.util.List;

/** The sample files, and short ways to a file's first puzzle. */
final class Samples {
  /** Every black-and-white sample holds this picture. */
  static final Clues BOAT = Clues.of(Board.decode(5, 4, "..#.." + "....." + "##.##" + "####."));

  /** Every sample whose name starts with "color" holds this one. */
  static final Clues KITE =
      Clues.of(Board.decode(3, 3, "##B" + "C.C" + "BCC"), List.of(0xff0000, 0, 0x0000ff));

  private Samples() {}

  static Clues heldBy(String sample) {
    return sample.startsWith("color") ? KITE : BOAT;
  }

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
