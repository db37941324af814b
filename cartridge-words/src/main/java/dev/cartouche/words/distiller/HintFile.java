package dev.cartouche.words.distiller;

import dev.cartouche.words.rules.lexicon.Letters;
import dev.cartouche.words.rules.lexicon.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A file of our own hints: a target and its hint on each line, with comments from {@code #} on. */
final class HintFile {
  private HintFile() {}

  /** The same targets, with the file's hints in place of WordNet's. */
  static List<Target> apply(Path file, List<Target> targets) throws IOException {
    Set<String> words = targets.stream().map(Target::word).collect(Collectors.toSet());
    Map<String, String> hints = new HashMap<>();
    int number = 0;
    for (String line : Files.readAllLines(file)) {
      number++;
      String[] fields = line.replaceAll("\uFEFF|#.*", "").strip().split("\\s+", 2);
      String word = Letters.fold(fields[0]);
      if (word.isEmpty()) {
        continue;
      }
      String place = file + ", line " + number + ": \"" + word + "\" ";
      if (!words.contains(word)) {
        throw new IOException(place + "is not a target.");
      }
      if (fields.length < 2 || !fields[1].matches("[ -~]+")) {
        throw new IOException(place + "needs a hint in plain ASCII.");
      }
      if (hints.put(word, fields[1]) != null) {
        throw new IOException(place + "has a hint already.");
      }
    }
    return targets.stream()
        .map(t -> new Target(t.word(), hints.getOrDefault(t.word(), t.hint()), t.commonness()))
        .toList();
  }
}
