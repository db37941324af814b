package dev.cartouche.kit.ui;

import dev.cartouche.spi.Path2D;
import java.util.Arrays;
import java.util.StringTokenizer;

/** Reads the path notation that {@link Icon#of} describes. */
final class Sketch {
  private final String[] words;
  private final StringBuilder steps = new StringBuilder();
  private float[] points = new float[0];
  private int next;

  private Sketch(String notation) {
    // Not String.split, whose regular expression would hold up a first frame.
    StringTokenizer tokens = new StringTokenizer(notation);
    words = new String[tokens.countTokens()];
    for (int i = 0; i < words.length; i++) {
      words[i] = tokens.nextToken();
    }
  }

  static Path2D path(String notation) {
    Sketch sketch = new Sketch(notation);
    String command = "M";
    while (sketch.next < sketch.words.length) {
      String word = sketch.words[sketch.next];
      if (Character.isLetter(word.charAt(0))) {
        command = word;
        sketch.next++;
      }
      sketch.follow(command);
      command = command.equals("C") ? "C" : "L";
    }
    return Path2D.of(sketch.steps.toString(), sketch.points);
  }

  private void follow(String command) {
    switch (command) {
      case "M", "L" -> add(command.charAt(0), number(), number());
      case "C" -> add('C', number(), number(), number(), number(), number(), number());
      case "Z" -> add('Z');
      case "A" -> arc('M', number(), number(), number(), number(), number());
      case "B" -> arc('L', number(), number(), number(), number(), number());
      case "O" -> {
        arc('M', number(), number(), number(), 0, 360);
        add('Z');
      }
      default -> throw new IllegalArgumentException("An icon's path has no command " + command);
    }
  }

  private void arc(char approach, double x, double y, double radius, double from, double to) {
    int parts = Math.max(1, (int) Math.ceil(Math.abs(to - from) / 90));
    double sweep = Math.toRadians(to - from) / parts;
    double handle = radius * 4 / 3 * Math.tan(sweep / 4);
    double start = Math.toRadians(from);
    add(approach, x + radius * Math.cos(start), y + radius * Math.sin(start));
    for (int i = 0; i < parts; i++) {
      double a = start + i * sweep;
      double b = a + sweep;
      add(
          'C',
          x + radius * Math.cos(a) - handle * Math.sin(a),
          y + radius * Math.sin(a) + handle * Math.cos(a),
          x + radius * Math.cos(b) + handle * Math.sin(b),
          y + radius * Math.sin(b) - handle * Math.cos(b),
          x + radius * Math.cos(b),
          y + radius * Math.sin(b));
    }
  }

  private double number() {
    if (next == words.length) {
      throw new IllegalArgumentException("An icon's path ends where a number should be");
    }
    return Double.parseDouble(words[next++]);
  }

  private void add(char step, double... coordinates) {
    steps.append(step);
    int start = points.length;
    points = Arrays.copyOf(points, start + coordinates.length);
    for (int i = 0; i < coordinates.length; i++) {
      points[start + i] = (float) coordinates[i];
    }
  }
}
