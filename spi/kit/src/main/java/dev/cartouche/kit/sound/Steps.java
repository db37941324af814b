package dev.cartouche.kit.sound;

import java.util.ArrayList;
import java.util.List;

/** The grid notation that {@link Phrase} describes, with the meaning of each name left open. */
record Steps(List<Stroke> strokes, int count) {
  /** Names that sound together, from one step and for a number of steps. */
  record Stroke(int step, int length, List<String> names, double force) {}

  static Steps parse(String text) {
    List<String> tokens = new ArrayList<>();
    List<List<String>> bars = bars(text);
    for (int bar = 0; bar < bars.size(); bar++) {
      int size = bars.get(bar).size();
      if (size != bars.get(0).size()) {
        throw new IllegalArgumentException(
            "bar " + (bar + 1) + " has " + size + " steps, but bar 1 has " + bars.get(0).size());
      }
      tokens.addAll(bars.get(bar));
    }
    List<Stroke> strokes = new ArrayList<>();
    for (int step = 0; step < tokens.size(); step++) {
      String token = tokens.get(step);
      if (!token.equals(".") && !token.equals("-")) {
        int length = 1;
        while (step + length < tokens.size() && tokens.get(step + length).equals("-")) {
          length++;
        }
        strokes.add(stroke(token, step, length));
      }
    }
    return new Steps(strokes, tokens.size());
  }

  /** The words of each bar. A bar ends at a {@code |} or at the end of a line. */
  static List<List<String>> bars(String text) {
    List<List<String>> bars = new ArrayList<>();
    for (String bar : text.replace('\n', '|').split("\\|", -1)) {
      if (!bar.isBlank()) {
        bars.add(List.of(bar.strip().split("\\s+", -1)));
      }
    }
    if (bars.isEmpty()) {
      throw new IllegalArgumentException("there is no music in the text");
    }
    return bars;
  }

  private static Stroke stroke(String token, int step, int length) {
    boolean accented = token.endsWith("!");
    boolean softened = token.endsWith("?");
    String names = accented || softened ? token.substring(0, token.length() - 1) : token;
    double force = accented ? 1.35 : softened ? 0.6 : 1;
    return new Stroke(step, length, List.of(names.split("\\+", -1)), force);
  }
}
