package dev.cartouche.runtime.check;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.frame.Mark;
import dev.cartouche.core.frame.World;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** Watches what a cartridge's frames cost. */
final class BudgetCheck {
  private static final double MOST_MILLIS = 1000.0 / 60;
  private static final int MOST_TRIANGLES = 500_000;

  /** The quickest of this many counts, so that cold code or a busy machine is not blamed. */
  private static final int FRAMES = 12;

  private double slowest;
  private long mostTriangles;
  private long remade;

  void look(GameUnderTest game) {
    slowest =
        Math.max(
            slowest,
            IntStream.range(0, FRAMES).mapToDouble(frame -> game.timeAFrame()).min().orElseThrow());
    if (game.hasLeft()) {
      return;
    }
    Drawing drawing = game.drawing();
    // With no tick between them, two draws have no reason to differ.
    Set<Object> again = resourcesOf(game.drawing());
    remade =
        Math.max(
            remade, resourcesOf(drawing).stream().filter(made -> !again.contains(made)).count());
    World world = drawing.world();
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

  CheckResult finding() {
    String remark =
        String.format(
                Locale.ROOT,
                "A tick and a draw take %.1f ms; a frame has up to %,d triangles.",
                slowest,
                mostTriangles)
            + (remade == 0
                ? ""
                : " Meshes and images made afresh in each draw: "
                    + remade
                    + ". Keep those that do not change.");
    if (isTooSlow()) {
      return new CheckResult(
          "budget",
          remark,
          "A frame has 16.7 ms. Build meshes and images once, and move slow work to Console.background.");
    }
    return new CheckResult(
        "budget",
        remark,
        mostTriangles > MOST_TRIANGLES
            ? "Keep a frame under 500,000 triangles; without a GPU, about 20,000 is smooth."
            : "");
  }

  private static Set<Object> resourcesOf(Drawing drawing) {
    Set<Object> used = Collections.newSetFromMap(new IdentityHashMap<>());
    if (drawing.backdrop() instanceof Drawing.Wallpaper wallpaper) {
      used.add(wallpaper.image());
    }
    for (Mark mark : drawing.marks()) {
      if (mark instanceof Mark.Picture picture) {
        used.add(picture.image());
      }
    }
    World world = drawing.world();
    for (World.Model model : world == null ? List.<World.Model>of() : world.models()) {
      used.add(model.mesh());
      model.material().texture().ifPresent(used::add);
    }
    return used;
  }
}
