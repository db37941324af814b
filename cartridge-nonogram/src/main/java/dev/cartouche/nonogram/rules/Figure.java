package dev.cartouche.nonogram.rules;

import java.util.Random;

/**
 * Draws a random creature or ornament from round-ended strokes, the same on the left as on the
 * right. Across, -1 to 1 spans the grid, and so it does downwards.
 */
final class Figure {
  /** Below this side, strokes are too coarse to differ, so cells are chosen one by one. */
  private static final int SMALLEST_DRAWN = 8;

  private final int width;
  private final int height;
  private final Random random;
  private final boolean[] filled;

  /** The size of a cell. No stroke is thinner. */
  private final double cell;

  private final boolean ornament;

  /** An ornament is also the same at the top as at the bottom. */
  Figure(int width, int height, boolean ornament, Random random) {
    this.width = width;
    this.height = height;
    this.ornament = ornament;
    this.random = random;
    filled = new boolean[width * height];
    cell = 2.0 / Math.min(width, height);
    if (Math.min(width, height) < SMALLEST_DRAWN) {
      for (int index = 0; index < filled.length; index++) {
        set(index / width, index % width, random.nextInt(9) < 5);
      }
    } else if (ornament) {
      drawOrnament();
    } else {
      drawCreature();
    }
  }

  Board board() {
    return Board.of(
        width, height, (row, column) -> isFilled(row, column) ? Cell.FILLED : Cell.CROSSED);
  }

  boolean isFilled(int row, int column) {
    return filled[row * width + column];
  }

  /** Sets a cell and its mirror images. */
  void set(int row, int column, boolean ink) {
    int mirrored = ornament ? height - 1 - row : row;
    filled[row * width + column] = ink;
    filled[row * width + width - 1 - column] = ink;
    filled[mirrored * width + column] = ink;
    filled[mirrored * width + width - 1 - column] = ink;
  }

  private void drawCreature() {
    double headY = between(-0.4, -0.2);
    double headX = between(0.1, 0.32);
    double head = between(0.3, 0.4);
    double bodyY = between(0.3, 0.48);
    double body = between(0.24, 0.4);
    stroke(0, headY, 0, bodyY, body, true);
    drawEars(headX + 0.3 * head, headY);
    drawArms(0.6 * body, (headY + head + bodyY) / 2);
    drawLegs(0.6 * body, bodyY);
    stroke(0, headY, headX, headY, head, true);

    double eyeX = Math.max(headX, 0.16) + between(0, 0.06);
    double eye = between(0.09, 0.16);
    if (cell > 0.11) {
      // A stroke could fall across four cells here, and take away the face.
      int column = Math.max(width / 2 + 1, (int) ((eyeX + 1) * width / 2));
      set((int) ((headY + 0.95) * height / 2), column, false);
    } else {
      stroke(eyeX, headY - 0.09, eyeX, headY - 0.04, eye, false);
    }
    if (eye > 1.7 * cell) {
      dot(eyeX - 0.02, headY - 0.03, 0.35 * eye, true);
    }
    if (cell >= 0.15) {
      // So small a creature has few outlines, so markings tell it from the others.
      for (int marking = 0; marking < 3; marking++) {
        int row = height / 2 + random.nextInt(height / 2);
        int column = width / 2 + random.nextInt(width / 3);
        set(row, column, !isFilled(row, column));
      }
    } else {
      double mouthY = headY + 0.66 * head;
      stroke(0, mouthY, between(0.06, headX + 0.06), mouthY - between(0, 0.05), 0, false);
      double belly = between(0.2, 0.5) * body;
      boolean striped = random.nextBoolean();
      stroke(0, bodyY + 0.04, striped ? belly : 0, bodyY + 0.04, striped ? 0 : belly, false);
    }
  }

  /** Feelers with knobs, long ears, or horns that bend. */
  private void drawEars(double x, double y) {
    double tip = between(0.2, 0.75);
    switch (random.nextInt(3)) {
      case 0 -> {
        stroke(x / 2, y, tip, -0.87, 0.04, true);
        dot(tip, -0.87, 0.13, true);
      }
      case 1 -> {
        stroke(x, y - 0.2, tip, -0.82, 0.18, true);
        if (cell < 0.11) {
          stroke((x + 2 * tip) / 3, -0.72, tip, -0.8, 0.05, false);
        }
      }
      default -> {
        double bend = between(0.6, 0.85);
        stroke(x, y - 0.15, bend, -0.68, 0.09, true);
        stroke(bend, -0.68, bend - between(0, 0.25), -0.97, 0.06, true);
      }
    }
  }

  /** Spotted wings, arms with hands, or two thin pairs. */
  private void drawArms(double x, double y) {
    double hand = y + between(-0.45, 0.3);
    switch (random.nextInt(3)) {
      case 0 -> {
        double wing = between(0.2, 0.27);
        stroke(x, y + 0.1, 1 - wing, y + 0.1, 0.12, true);
        stroke(1 - wing, y + 0.15, 1 - wing, y + between(0, 0.3), wing, true);
        dot(1 - wing, y + 0.15, 0.4 * wing, false);
      }
      case 1 -> {
        stroke(x, y, 0.76, y + 0.1, 0.08, true);
        stroke(0.76, y + 0.1, 0.86, hand, 0.07, true);
        dot(0.86, hand, 0.15, true);
      }
      default -> {
        stroke(x, y, 0.74, y, 0.05, true);
        stroke(0.74, y, 0.97, y - between(0.1, 0.4), 0.05, true);
        stroke(x, y + 0.2, 0.72, y + 0.3, 0.05, true);
        stroke(0.72, y + 0.3, 0.95, y + between(0.3, 0.6), 0.05, true);
      }
    }
  }

  private void drawLegs(double x, double y) {
    double knee = between(0.2, 0.55);
    double foot = between(0.22, 0.5);
    double thick = between(0.06, 0.12);
    stroke(x, y + 0.1, knee, 0.74, thick, true);
    stroke(knee, 0.74, foot, 0.94, thick, true);
    stroke(foot, 0.95, foot + between(0.05, 0.3), 0.95, thick, true);
  }

  /** Petals along the axes and the diagonals, round a pierced boss. */
  private void drawOrnament() {
    double petal = between(0.14, 0.3);
    double corner = between(0.52, 0.8);
    double bud = between(0.12, 0.24);
    double boss = between(0.3, 0.62);
    spoke(0, 0, corner, corner, between(0.04, 0.1), true);
    spoke(0, 0, 1 - petal, 0, between(0.04, 0.14), true);
    spoke(between(0.5, 1 - petal), 0, 1 - petal, 0, petal, true);
    spoke(corner, corner, corner, corner, bud, true);
    if (random.nextBoolean()) {
      spoke(between(0.5, 0.95), between(0, 0.5), corner, corner, 0.05, true);
    }
    dot(0, 0, boss, true);
    dot(0, 0, boss - between(0.12, 0.24), false);
    if (random.nextBoolean()) {
      spoke(0, 0, boss, random.nextBoolean() ? 0 : boss, 0.04, true);
    }
    dot(0, 0, between(0.1, 0.4) * boss, true);
    if (petal > 1.8 * cell) {
      spoke(1 - petal - between(0, 0.12), 0, 1 - petal, 0, petal - 1.5 * cell, false);
    }
    if (bud > 2 * cell) {
      dot(corner, corner, bud - 1.5 * cell, false);
    }
  }

  /** A stroke, and its image across the diagonal. */
  private void spoke(
      double fromX, double fromY, double toX, double toY, double radius, boolean ink) {
    stroke(fromX, fromY, toX, toY, radius, ink);
    stroke(fromY, fromX, toY, toX, radius, ink);
  }

  private void dot(double x, double y, double radius, boolean ink) {
    stroke(x, y, x, y, radius, ink);
  }

  private void stroke(
      double fromX, double fromY, double toX, double toY, double radius, boolean ink) {
    double reach = Math.max(radius, (ink ? 0.62 : 0.5) * cell);
    double dx = toX - fromX;
    double dy = toY - fromY;
    int top = Math.max(0, (int) ((Math.min(fromY, toY) - reach + 1) * height / 2));
    int bottom = Math.min(height - 1, (int) ((Math.max(fromY, toY) + reach + 1) * height / 2));
    for (int row = top; row <= bottom; row++) {
      for (int column = width / 2; column < width; column++) {
        double x = (2 * column + 1.0) / width - 1 - fromX;
        double y = (2 * row + 1.0) / height - 1 - fromY;
        double along = Math.max(0, Math.min(1, (x * dx + y * dy) / (dx * dx + dy * dy + 1e-9)));
        x -= along * dx;
        y -= along * dy;
        if (x * x + y * y <= reach * reach) {
          set(row, column, ink);
        }
      }
    }
  }

  private double between(double least, double most) {
    return least + random.nextDouble() * (most - least);
  }
}
