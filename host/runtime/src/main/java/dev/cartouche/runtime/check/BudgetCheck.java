package dev.cartouche.runtime.check;

import dev.cartouche.guest.frame.World;
import java.util.Locale;
import java.util.stream.IntStream;

/** Watches what a cartridge's frames cost. */
final class BudgetCheck {
  private static final double MOST_MILLIS = 1000.0 / 60;
  private static final int MOST_TRIANGLES = 500_000;

  /** The quickest of this many counts, so that cold code or a busy machine is not blamed. */
  private static final int FRAMES = 12;

  private double slowest;
  private long mostTriangles;

  void look(Trial trial) {
    slowest =
        Math.max(
            slowest,
            IntStream.range(0, FRAMES)
                .mapToDouble(frame -> trial.timeAFrame())
                .min()
                .orElseThrow());
    World world = trial.hasLeft() ? null : trial.drawing().world();
    if (world != null) {
      mostTriangles =
          Math.max(
              mostTriangles,
              world.models().stream()
                  .mapToLong(model -> model.mesh().triangles().remaining() / 3)
                  .sum());
    }
  }

  boolean isTooSlow() {
    return slowest > MOST_MILLIS;
  }

  Finding finding() {
    String remark =
        String.format(
            Locale.ROOT,
            "A tick and a draw take %.1f ms; a frame has up to %,d triangles.",
            slowest,
            mostTriangles);
    if (isTooSlow()) {
      return new Finding(
          "budget",
          remark,
          "A frame has 16.7 ms. Build meshes and images once, and move slow work to Console.background.");
    }
    return new Finding(
        "budget",
        remark,
        mostTriangles > MOST_TRIANGLES
            ? "Keep a frame under 500,000 triangles; without a GPU, about 20,000 is smooth."
            : "");
  }
}
