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

  static Position parse(String text) {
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
      tubes.add(readTube(tube, "tube " + tubes.size()));
    }
    countColors(tubes);
    return new Position(tubes);
  }

  private static String readTube(String tube, String name) {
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
    if (tube.length() > Position.CAPACITY) {
      throw new IllegalArgumentException(
          name + " has " + tube.length() + " balls, and a tube holds " + Position.CAPACITY);
    }
    return tube.toUpperCase(Locale.ROOT);
  }

  private static void countColors(List<String> tubes) {
    Map<Character, Integer> counts = new TreeMap<>();
    String.join("", tubes).chars().forEach(ball -> counts.merge((char) ball, 1, Integer::sum));
    if (counts.size() > Position.MOST_COLORS) {
      throw new IllegalArgumentException(
          "it has " + counts.size() + " colours, and the most is " + Position.MOST_COLORS);
    }
    List<String> wrong = new ArrayList<>();
    counts.forEach(
        (color, count) -> {
          if (count != Position.CAPACITY) {
            wrong.add("colour " + color + " has " + count + (count == 1 ? " ball" : " balls"));
          }
        });
    if (!wrong.isEmpty()) {
      throw new IllegalArgumentException(
          String.join(" and ", wrong) + ", but each colour needs " + Position.CAPACITY);
    }
  }
}
