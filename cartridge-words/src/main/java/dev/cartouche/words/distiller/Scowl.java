package dev.cartouche.words.distiller;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The core words, each with its SCOWL size: 10 for the commonest, up to 70. */
final class Scowl {
  private static final int[] SIZES = {10, 20, 35, 40, 50, 55, 60, 70};
  private static final int OTHER_SPELLING = 99;
  private static final int UNKNOWN = 100;

  private final Map<String, Integer> sizes = new HashMap<>();

  private Scowl() {}

  static Scowl read(Path folder) throws IOException {
    Scowl scowl = new Scowl();
    for (int size : SIZES) {
      scowl.add(folder.resolve(size + ".txt"), size);
    }
    scowl.add(folder.resolve("other-spellings.txt"), OTHER_SPELLING);
    return scowl;
  }

  Set<String> words() {
    return sizes.keySet();
  }

  /** The size of a word in its usual British spelling; more than 70 for anything else. */
  int size(String word) {
    return sizes.getOrDefault(word, UNKNOWN);
  }

  /** Whether this is an American or a variant spelling. */
  boolean isOtherSpelling(String word) {
    return size(word) == OTHER_SPELLING;
  }

  private void add(Path file, int size) throws IOException {
    for (String word : ListFile.read(file)) {
      sizes.put(word, size);
    }
  }
}
