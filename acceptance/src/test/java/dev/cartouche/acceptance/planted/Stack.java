package dev.cartouche.acceptance.planted;

import dev.cartouche.core.frame.Drawing;
import java.util.List;

/** Breaks every rule for a published surface, each in one place. Its name is one of the breaks. */
public final class Stack {
  public static final int LIMIT = 3;

  public int count;

  private Stack() {}

  public List<Drawing> drawings() {
    return List.of();
  }

  public record Pair() {}

  public enum Side {
    NEAR
  }

  public sealed interface Closed permits Only {}

  private static final class Only implements Closed {}

  public static class Open {
    private Open() {}
  }
}
