package dev.cartouche.nonogram.formats;

import dev.cartouche.nonogram.rules.Puzzle;
import java.util.List;

public final class PuzzleFiles {
  public static final int MAX_BYTES = 4 << 20;
  public static final List<String> EXTENSIONS =
      List.of(".non", ".xml", ".nin", ".cwd", ".mk", ".pbn");

  private PuzzleFiles() {}

  public static Puzzle read(String name, byte[] bytes) throws PuzzleFileException {
    throw new PuzzleFileException(name, "no reader knows this format");
  }
}
