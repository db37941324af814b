package dev.cartouche.nonogram.rules;

import java.util.Locale;

/** What the solver found out about a set of clues. */
public enum Verdict {
  /** One solution, reached by looking at one line at a time. */
  LINE_SOLVABLE,
  /** One solution, but some step needs a "what if". */
  UNIQUE_NEEDS_LOOKAHEAD,
  MULTIPLE,
  NONE,
  /** The solver reached its bound first. */
  UNDETERMINED;

  /** The name that the tool prints and saves hold. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public boolean isUnique() {
    return this == LINE_SOLVABLE || this == UNIQUE_NEEDS_LOOKAHEAD;
  }

  static Verdict ofId(String id) {
    for (Verdict verdict : values()) {
      if (verdict.id().equals(id)) {
        return verdict;
      }
    }
    throw new IllegalArgumentException("unknown verdict: " + id);
  }
}
