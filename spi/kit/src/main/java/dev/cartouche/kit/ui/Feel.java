package dev.cartouche.kit.ui;

/** What the player is doing to something that can be pressed. Compare it with {@code ==}. */
public final class Feel {
  /** Nothing. */
  public static final Feel RESTING = new Feel();

  /** The mouse is over it. */
  public static final Feel HOVERED = new Feel();

  /** A pointer holds it down, or a key has just pressed it. */
  public static final Feel PRESSED = new Feel();

  /** It cannot be pressed. */
  public static final Feel DISABLED = new Feel();

  private Feel() {}
}
