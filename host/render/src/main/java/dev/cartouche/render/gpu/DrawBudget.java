package dev.cartouche.render.gpu;

/**
 * How much one layer may draw. A frame of legal size can still ask for hours of work, such as a
 * hundred thousand copies of a million triangles; what comes after the budget is spent is left out,
 * so that the window goes on answering.
 */
public final class DrawBudget {
  private static final double MOST_TRIANGLES = 8_000_000;

  /** How many times over the window may be covered. */
  private static final double MOST_COATS = 1000;

  private double triangles;
  private double coats;

  /** Spends on one thing, and returns whether it can still be drawn. */
  public boolean allows(double moreTriangles, double partOfWindow) {
    triangles += moreTriangles;
    coats += Math.min(1, partOfWindow);
    return triangles <= MOST_TRIANGLES && coats <= MOST_COATS;
  }
}
