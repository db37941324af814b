package dev.cartouche.benchmarks.product;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Repeated readings of one figure. */
public final class Samples {
  private final List<Double> values = new ArrayList<>();

  public void add(double value) {
    values.add(value);
  }

  public double median() {
    return percentile(50);
  }

  /** By nearest rank. */
  public double percentile(double percent) {
    Collections.sort(values);
    return values.get(Math.max(0, (int) Math.ceil(percent / 100 * values.size()) - 1));
  }
}
