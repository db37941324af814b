package library;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

final class Numbers {
  private record Mixed(int count, String name, double size, long serial, boolean on, char mark) {}

  private Numbers() {}

  static void ask(Answers answers) {
    long[] edges = {0, 1, -1, 7, -7, Integer.MIN_VALUE, Long.MIN_VALUE};
    for (long a : edges) {
      for (long b : edges) {
        answers.add(a + " / " + b, () -> List.of(a / b, a % b, Math.floorMod(a, b)));
        answers.add("int " + a + " / " + b, () -> List.of((int) a / (int) b, (int) a % (int) b));
      }
    }
    double[] reals = {
      0,
      -0.0,
      0.5,
      -0.5,
      2.5,
      -2.5,
      0.49999999999999994,
      1e-3,
      9.9e-4,
      1e7,
      9999999,
      1e20,
      -1e20,
      0.1 + 0.2,
      Double.MIN_VALUE,
      Double.MAX_VALUE,
      Double.NaN,
      Double.NEGATIVE_INFINITY
    };
    for (double x : reals) {
      answers.add("casts of " + x, () -> List.of((int) x, (long) x, (byte) x, (int) (float) x));
      answers.add("round " + x, () -> List.of(Math.round(x), Math.round((float) x), Math.rint(x)));
      answers.add("rest of " + x, () -> List.of(x % 0.75, 5 % x, (float) x % 0.75f));
      answers.add("order of " + x, () -> List.of(Double.compare(x, 0), Math.min(x, 0), x < 1));
      answers.add("equal " + x, () -> new Mixed(0, "", x, 0, true, 'a').equals(zero(x)));
      answers.add("hash of " + x, () -> List.of(Double.hashCode(x), Float.hashCode((float) x)));
    }
    for (String text : List.of(" 1.5 ", "-.5e1", "5.", "1f", "NaN", "-Infinity", "", "1e", "1,5")) {
      answers.add("parse " + text, () -> List.of(Double.parseDouble(text), Float.valueOf(text)));
    }
    for (String text : List.of("+1", "-0", "", "-", "2147483648", "9223372036854775808", " 1")) {
      answers.add("parse int " + text, () -> Integer.parseInt(text));
      answers.add("parse long " + text, () -> Long.parseLong(text));
    }
    int three = edges.length - 4;
    answers.add("exact", () -> List.of(Math.log10(three + 997), Math.cbrt(three * 9)));
    answers.add("negative size", () -> new int[-three].length);
    answers.add("index", () -> edges[three * 3]);
    answers.add("record", () -> new Mixed(three, "a", 1.5, 1L << 40, true, 'x'));
    answers.add("record's hash", () -> new Mixed(three, "a", 1.5, 1L << 40, true, 'x').hashCode());
    for (long seed = 1; seed <= 10; seed++) {
      for (RandomGenerator random : List.of(new Random(seed), new SplittableRandom(seed).split())) {
        answers.add("bounded", () -> List.of(random.nextInt(64), random.nextLong(5, 1L << 61)));
        answers.add("reals", () -> List.of(random.nextDouble(1, 9), random.nextFloat()));
        answers.add("streams", () -> random.ints(4, 3, 90).boxed().toList());
      }
      List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8));
      Collections.shuffle(cards, new Random(seed));
      answers.add("shuffled", () -> cards);
    }
  }

  private static Mixed zero(double like) {
    return new Mixed(0, "", like == 0 ? 0 : like, 0, true, 'a');
  }
}
