package dev.cartouche.spi;

/**
 * The render contract: one picture, described from nothing. Whatever the order of the calls, the
 * backdrop is at the back, then the rays, then the 3D scene, then the canvas. A frame, and all it
 * returns, is valid only during the {@link Game#draw} that received it. It holds at most 100,000
 * models, marks and regions.
 */
public interface Frame {
  /** The window, in dp, as {@link Console#window}. */
  Rect window();

  /** Fills the window with a vertical fade. Without a backdrop it is black. */
  void backdrop(Color top, Color bottom);

  /** Fills the window with an image, cropped about its middle to keep its proportions. */
  void backdrop(Image image);

  /**
   * Lays soft rays over the backdrop, spreading from a point in dp.
   *
   * @param count from 1 to 256
   * @param angle how far they have turned clockwise; change it each tick to animate them
   */
  void rays(double x, double y, int count, double angle, Color color);

  /** Opens the 3D scene. A frame has at most one. */
  Scene scene(Camera camera, Lighting lighting);

  /** The 2D layer. */
  Canvas canvas();

  /**
   * Names a thing on screen, for focus, scripts and tests. Later regions lie over earlier ones. No
   * two in a frame share an id, even if a dialog lies between them.
   */
  void region(Region region);
}
