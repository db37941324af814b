package dev.cartouche.spi;

import java.util.Objects;

/**
 * A named thing on screen, declared with {@link Frame#region}. Its role is {@code button}, {@code
 * label}, {@code piece} or {@code dialog}. Bounds are in the window's dp.
 */
public final class Region {
  private final String id;
  private final String role;
  private final String label;
  private final String value;
  private final boolean enabled;
  private final Rect bounds;
  private final double pickX;
  private final double pickY;

  private Region(
      String id,
      String role,
      String label,
      String value,
      boolean enabled,
      Rect bounds,
      double pickX,
      double pickY) {
    this.id = id;
    this.role = role;
    this.label = Objects.requireNonNull(label, "label is null");
    this.value = Objects.requireNonNull(value, "value is null");
    this.enabled = enabled;
    this.bounds = bounds;
    this.pickX = pickX;
    this.pickY = pickY;
  }

  /** Something to press. Make it at least 48 dp each way. */
  public static Region button(String id, String label, Rect bounds) {
    return of(id, "button", label, bounds);
  }

  /** Something to read. Pointers pass through it. */
  public static Region label(String id, String label, Rect bounds) {
    return of(id, "label", label, bounds);
  }

  /** Something of the game itself, such as a tile or a ship. Pointers find it. */
  public static Region piece(String id, String label, Rect bounds) {
    return of(id, "piece", label, bounds);
  }

  /** A modal card: every region declared before it is out of reach, wherever it lies. */
  public static Region dialog(String id, String label, Rect bounds) {
    return of(id, "dialog", label, bounds);
  }

  private static Region of(String id, String role, String label, Rect bounds) {
    boolean oneWord = !id.isEmpty();
    for (int i = 0; i < id.length(); i++) {
      oneWord &= id.charAt(i) > ' ';
    }
    if (!oneWord) {
      throw new IllegalArgumentException("A region's id must be one word, but is \"" + id + "\"");
    }
    return new Region(id, role, label, "", true, bounds, bounds.centerX(), bounds.centerY());
  }

  /** With the state it shows, such as a count. Empty by default. */
  public Region value(String value) {
    return new Region(id, role, label, value, enabled, bounds, pickX, pickY);
  }

  public String value() {
    return value;
  }

  /** True by default. A script cannot tap a disabled region, but a pointer still finds it. */
  public Region enabled(boolean enabled) {
    return new Region(id, role, label, value, enabled, bounds, pickX, pickY);
  }

  public boolean enabled() {
    return enabled;
  }

  /** With the point that a script's tap aims at, if the centre will not do. */
  public Region pickAt(double x, double y) {
    return new Region(
        id,
        role,
        label,
        value,
        enabled,
        bounds,
        Check.finite(x, "A pick point's x"),
        Check.finite(y, "A pick point's y"));
  }

  /** One word, with no spaces, that no other region of the frame has. */
  public String id() {
    return id;
  }

  /** {@code button}, {@code label}, {@code piece} or {@code dialog}. */
  public String role() {
    return role;
  }

  /** What a player would call it, or the text it shows. */
  public String label() {
    return label;
  }

  public Rect bounds() {
    return bounds;
  }

  /** Somewhere else, with its pick point at the new centre. */
  public Region bounds(Rect bounds) {
    return new Region(id, role, label, value, enabled, bounds, bounds.centerX(), bounds.centerY());
  }

  /** In dp. */
  public double pickX() {
    return pickX;
  }

  /** In dp, downwards. */
  public double pickY() {
    return pickY;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Region that
        && id.equals(that.id)
        && role.equals(that.role)
        && label.equals(that.label)
        && value.equals(that.value)
        && enabled == that.enabled
        && bounds.equals(that.bounds)
        && pickX == that.pickX
        && pickY == that.pickY;
  }

  @Override
  public int hashCode() {
    return Objects.hash(id, role, label, value);
  }

  @Override
  public String toString() {
    return role + " " + id + " \"" + label + "\" = \"" + value + "\" " + bounds;
  }
}
