package dev.cartouche.kit.texture;

import java.util.Random;

/**
 * The grain of flat-sawn planks that lie along u, from 0 for the palest wood to 1 for the darkest.
 * It tiles. Give it to {@link Textures#blend}.
 */
public final class Wood implements ScalarField {
  /** Where a plank was cut from its log, in plank widths, and how dark it is. */
  private record Plank(double pith, double depth, double shift, double tone) {}

  private final Plank[] planks;
  private final double rings;
  private final double seams;
  private final Noise taper;
  private final Noise wander;
  private final Noise ripple;
  private final Noise years;
  private final Noise streaks;
  private final Noise fibers;

  private Wood(long seed, int count, double rings, double seams) {
    if (count < 1) {
      throw new IllegalArgumentException("Wood needs at least one plank, not " + count);
    }
    this.rings = rings;
    this.seams = seams;
    Random random = new Random(seed);
    planks = new Plank[count];
    for (int i = 0; i < count; i++) {
      planks[i] =
          new Plank(
              0.2 + 0.6 * random.nextDouble(),
              0.3 + 0.2 * random.nextDouble(),
              random.nextDouble(),
              0.14 * random.nextDouble());
    }
    taper = Noise.of(random.nextLong(), 2, count);
    wander = Noise.of(random.nextLong(), 4, 3 * count);
    ripple = Noise.of(random.nextLong(), 20, 110);
    years = Noise.of(random.nextLong(), 64, 1);
    streaks = Noise.of(random.nextLong(), 3, 46);
    fibers = Noise.of(random.nextLong(), 26, 420);
  }

  /**
   * Saws some planks.
   *
   * @param count the planks in a tile
   * @param rings about how many growth rings cross a plank
   * @param seams how dark the joints are, from 0 to 1
   */
  public static Wood of(long seed, int count, double rings, double seams) {
    return new Wood(seed, count, rings, seams);
  }

  @Override
  public double at(double u, double v) {
    double down = (v - Math.floor(v)) * planks.length;
    int index = Math.min(planks.length - 1, (int) down);
    Plank plank = planks[index];
    double across = down - index;
    double along = u + plank.shift();
    // The saw cuts the log's cylinders at a slowly changing depth, which draws the nested arches.
    double depth = plank.depth() + 0.24 * taper.at(along, (double) index / planks.length);
    double aside = across - plank.pith() + 0.045 * wander.at(along, v);
    double age = 1.6 * rings * Math.sqrt(aside * aside + depth * depth) + 0.1 * ripple.at(along, v);
    age += 0.45 * years.at(age / 80, 0);
    double season = age - Math.floor(age);
    // Wood darkens slowly through a year, and is pale again at once in spring.
    double late = season < 0.84 ? season / 0.84 : (1 - season) / 0.16;
    double fiber = fibers.at(along, v);
    double joint = Math.max(0, 1 - Math.min(across, 1 - across) / 0.022);
    double grain =
        0.14
            + plank.tone()
            + late * late * late * (0.36 + 0.14 * fiber)
            + 0.09 * streaks.at(along, v)
            + 0.075 * fiber;
    return Math.max(0, Math.min(1, grain + seams * joint));
  }
}
