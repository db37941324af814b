package dev.cartouche.desktop.window;

/** A window's size in dp. */
public record Size(int width, int height) {
  /** What games are laid out for first: an upright phone. */
  public static final Size UPRIGHT = new Size(540, 960);

  /** This size, shrunk in proportion if that is needed to fit the room. */
  Size within(double roomWidth, double roomHeight) {
    double factor = Math.min(1, Math.min(roomWidth / width, roomHeight / height));
    return new Size((int) Math.round(width * factor), (int) Math.round(height * factor));
  }
}
