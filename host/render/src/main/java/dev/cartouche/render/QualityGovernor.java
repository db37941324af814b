package dev.cartouche.render;

/** What {@code auto} comes to: while frames are slow, a lower tier and then fewer pixels. */
public final class QualityGovernor {
  /** Under 25 a second. A phone that is saving its battery gives 30, and is left alone. */
  private static final double SLOW_ON_A_PAGE = 40;

  /** One pause, such as for a shader, counts for no more than this. */
  private static final double LONGEST_MILLIS = 200;

  /** How far behind the frames may fall, in all, before a step is taken. */
  private static final double PATIENCE_MILLIS = 700;

  private static final double SHRINK = 0.75;

  private Quality tier;
  private double resolution = 1;
  private double behind;

  /** Begins where {@code auto} does on a device, named as {@code GL_RENDERER} names it. */
  public QualityGovernor(String device) {
    tier = Quality.AUTO.on(device);
  }

  public Quality tier() {
    return tier;
  }

  /** The pixels to draw for each dp: the screen's own number, or fewer but at least one. */
  public double density(double screens) {
    return Math.min(screens, Math.max(1, screens * resolution));
  }

  /** Takes the time between two frames of a page that were drawn one straight after the other. */
  public void count(double millis) {
    count(millis, SLOW_ON_A_PAGE);
  }

  /** Takes the time that a frame took, and the most that it should have. */
  public void count(double millis, double slowMillis) {
    behind = Math.max(0, behind + Math.min(millis, LONGEST_MILLIS) - slowMillis);
    if (behind > PATIENCE_MILLIS) {
      behind = 0;
      resolution *= tier == Quality.LOW ? SHRINK : 1;
      tier = tier == Quality.HIGH ? Quality.MEDIUM : Quality.LOW;
    }
  }
}
