package dev.cartouche.desktop.gl;

/** Nothing can be drawn on this machine. The message is one sentence, for the player. */
public abstract sealed class GraphicsException extends RuntimeException {
  private GraphicsException(String message) {
    super(message);
  }

  /** There is no screen to open a window on; drawing off screen may still work. */
  public static final class NoDisplay extends GraphicsException {
    NoDisplay(String detail) {
      super("There is no display to open a window on (" + detail + ").");
    }
  }

  /** The driver claims OpenGL 3.3, and will not compile what that promises. */
  public static final class ShaderRefused extends GraphicsException {
    ShaderRefused(String detail) {
      super("A shader was refused, so update the graphics driver (" + detail + ").");
    }
  }

  /** The driver is missing or too old. */
  public static final class NoOpenGl extends GraphicsException {
    NoOpenGl(String detail) {
      super(
          "Cartouche needs OpenGL 3.3, so install or update the graphics driver (" + detail + ").");
    }
  }
}
