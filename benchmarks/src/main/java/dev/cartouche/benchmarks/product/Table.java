package dev.cartouche.benchmarks.product;

import java.util.Locale;

/** Prints each figure beside its floor or peer, as soon as it is known. */
public final class Table {
  private boolean headed;

  /** {@code target} is the highest ratio of ours to theirs that will do. */
  public void add(
      String what, double ours, String peer, double theirs, String unit, double target) {
    print(
        what,
        figure(ours, unit),
        peer,
        figure(theirs, unit),
        ratio(ours / theirs),
        ratio(target),
        ours / theirs <= target ? "met" : "MISSED");
  }

  /** A row that has no target. */
  public void add(String what, double ours, String peer, double theirs, String unit) {
    print(what, figure(ours, unit), peer, figure(theirs, unit), ratio(ours / theirs), "-", "");
  }

  private void print(Object... cells) {
    if (!headed) {
      headed = true;
      print("what", "ours", "peer or floor", "theirs", "ratio", "target", "");
    }
    System.out.printf(Locale.ROOT, "%-42s %11s  %-20s %11s %7s %7s  %s%n", cells);
  }

  private static String figure(double value, String unit) {
    return String.format(Locale.ROOT, value < 30 ? "%.2f %s" : "%.0f %s", value, unit);
  }

  private static String ratio(double value) {
    return String.format(Locale.ROOT, value < 0.1 ? "%.3fx" : "%.2fx", value);
  }
}
