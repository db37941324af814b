package dev.cartouche.sort.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;

/** Reads a deal as people write it. */
final class Notation {
  private static final int MOST_TUBES = 64;
  private static final String BLANKS = "[\\s\\p{Z}\\uFEFF]";

  private Notation() {}

  static Position parse(String text, int capacity) {
    if (capacity != Position.USUAL && capacity != Position.TALL) {
      throw new IllegalArgumentException("a tube holds 4 or 5, not " + capacity);
    }
    String bare = text.replaceAll(BLANKS, "");
    if (bare.isEmpty()) {
      throw new IllegalArgumentException("it has no tubes");
    }
    String[] written = bare.split("/", -1);
    if (written.length > MOST_TUBES) {
      throw new IllegalArgumentException(
          "it has " + written.length + " tubes, and the most is " + MOST_TUBES);
    }
    List<String> tubes = new ArrayList<>();
    for (String tube : written) {
      tubes.add(readTube(tube, "tube " + tubes.size(), capacity));
    }
    countColors(tubes, capacity);
    return new Position(tubes, capacity);
  }

  private static String readTube(String tube, String name, int capacity) {
    if (tube.equals("-")) {
      return "";
    }
    if (tube.isEmpty()) {
      throw new IllegalArgumentException(name + " is blank, and an empty tube is written -");
    }
    OptionalInt stranger =
        tube.codePoints().filter(c -> c > 'z' || !Character.isLetter(c)).findFirst();
    if (stranger.isPresent()) {
      int c = stranger.getAsInt();
      String shown =
          c > ' ' && c <= '~' ? "'" + (char) c + "'" : String.format(Locale.ROOT, "U+%04X", c);
      throw new IllegalArgumentException(
          name + " has the character " + shown + ", and a ball is a letter from A to Z");
    }
    if (tube.length() > capacity) {
      throw new IllegalArgumentException(
          name + " has " + tube.length() + " balls, and a tube holds " + capacity);
    }
    return tube.toUpperCase(Locale.ROOT);
  }

  private static void countColors(List<String> tubes, int capacity) {
    Map<Character, Integer> counts = new TreeMap<>();
    String.join("", tubes).chars().forEach(ball -> counts.merge((char) ball, 1, Integer::sum));
    int most = Packed.forCapacity(capacity).mostColors();
    if (counts.size() > most) {
      throw new IllegalArgumentException(
          "it has " + counts.size() + " colours, and the most is " + most);
    }
    List<String> wrong = new ArrayList<>();
    counts.forEach(
        (color, count) -> {
          if (count != capacity) {
            wrong.add("colour " + color + " has " + count + (count == 1 ? " ball" : " balls"));
          }
        });
    if (!wrong.isEmpty()) {
      throw new IllegalArgumentException(
          String.join(" and ", wrong) + ", but each colour needs " + capacity);
    }
  }
}
