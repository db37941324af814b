package dev.cartouche.words.distiller;

import dev.cartouche.words.rules.lexicon.Letters;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.StringTokenizer;

/** A file of words between spaces or line ends, with comments from {@code #} on. */
final class ListFile {
  private ListFile() {}

  static Set<String> read(Path file) throws IOException {
    Set<String> words = new LinkedHashSet<>();
    int number = 0;
    for (String line : Files.readAllLines(file)) {
      number++;
      int comment = line.indexOf('#');
      var tokens =
          new StringTokenizer(comment < 0 ? line : line.substring(0, comment), " \t\uFEFF");
      while (tokens.hasMoreTokens()) {
        String word = Letters.fold(tokens.nextToken());
        if (!Letters.arePlain(word)) {
          throw new IOException(file + ", line " + number + ": \"" + word + "\" is not a word.");
        }
        words.add(word);
      }
    }
    return words;
  }
}
