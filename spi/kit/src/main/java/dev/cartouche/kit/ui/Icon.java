package dev.cartouche.kit.ui;

import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Path2D;
import org.jspecify.annotations.Nullable;

/** A small picture in one colour, sharp at any size. */
public final class Icon {
  public static final Icon HOME =
      new Icon(
          "M 2.8 11.6 12 3.4 21.2 11.6",
          "M 12 4.5 18.8 10.6 18.8 20.2 14.9 20.2 14.9 14 9.1 14 9.1 20.2 5.2 20.2 5.2 10.6 Z");
  public static final Icon HELP =
      new Icon(
          "M 7.4 8 C 7.6 5.2 9.6 3.6 12.1 3.6 14.8 3.6 16.7 5.3 16.7 7.7 16.7 11.4 12 11 12 14.8",
          "O 12 20 1.1");
  public static final Icon SOUND_ON =
      new Icon(
          "A 12 12 4.6 -40 40 A 12 12 9.2 -44 44",
          "M 3 9.4 6.4 9.4 11 5.2 11 18.8 6.4 14.6 3 14.6 Z");
  public static final Icon SOUND_OFF =
      new Icon(
          "M 15.8 9.2 21.4 14.8 M 21.4 9.2 15.8 14.8",
          "M 3 9.4 6.4 9.4 11 5.2 11 18.8 6.4 14.6 3 14.6 Z");
  public static final Icon PAUSE =
      new Icon("", "M 6.4 5 9.2 5 9.2 19 6.4 19 Z M 14.8 5 17.6 5 17.6 19 14.8 19 Z");
  public static final Icon PLAY = new Icon("M 7.4 5 19 12 7.4 19 Z", "M 7.4 5 19 12 7.4 19 Z");
  public static final Icon RESTART =
      new Icon("A 12 12.4 7.8 22 312", "M 20.4 3.8 20.4 9.6 14.6 9.6 Z");
  public static final Icon HINT =
      new Icon(
          "",
          "A 12 10.8 4.6 140 400 C 14.8 14.7 14.1 15.4 14.1 17.2 L 9.9 17.2 C 9.9 15.4 9.2 14.7 8.48 13.76 Z"
              + " M 10.4 20.4 13.6 20.4 13 21.4 11 21.4 Z M 11.9 1.2 12.1 1.2 12.1 2.8 11.9 2.8 Z M 4.6 3.6 5.9 4.8 5.8 4.9 4.5 3.7 Z M 19.4 3.6 19.5 3.7 18.2 4.9 18.1 4.8 Z"
              + " M 2 10.7 3.8 10.7 3.8 10.9 2 10.9 Z M 20.2 10.7 22 10.7 22 10.9 20.2 10.9 Z");
  public static final Icon UNDO =
      new Icon("M 7 9 B 14.6 14.2 5.2 -90 90 L 9 19.4", "M 8.4 4.2 3.2 9 8.4 13.8 Z");
  public static final Icon REDO =
      new Icon("M 17 9 B 9.4 14.2 5.2 270 90 L 15 19.4", "M 15.6 4.2 20.8 9 15.6 13.8 Z");
  public static final Icon BACK = new Icon("M 20 12 4.4 12 M 11 5.2 4.2 12 11 18.8", "");
  public static final Icon NEXT = new Icon("M 4 12 19.6 12 M 13 5.2 19.8 12 13 18.8", "");
  public static final Icon CLOSE = new Icon("M 5.8 5.8 18.2 18.2 M 18.2 5.8 5.8 18.2", "");
  public static final Icon CHECK = new Icon("M 4.4 12.8 9.6 18 19.6 6.6", "");
  public static final Icon EXIT =
      new Icon(
          "M 13.4 4 B 18 6.4 2.4 -90 0 B 18 17.6 2.4 0 90 L 13.4 20 M 14.4 12 6 12",
          "M 7.8 7.4 2.8 12 7.8 16.6 Z");
  public static final Icon GRID =
      new Icon(
          "",
          "M 4.4 4.4 9.8 4.4 9.8 9.8 4.4 9.8 Z M 14.2 4.4 19.6 4.4 19.6 9.8 14.2 9.8 Z"
              + " M 4.4 14.2 9.8 14.2 9.8 19.6 4.4 19.6 Z M 14.2 14.2 19.6 14.2 19.6 19.6 14.2 19.6 Z");
  public static final Icon SHUFFLE =
      new Icon(
          "M 3 7 4.6 7 C 10.6 7 10 17 16 17 L 18 17 M 3 17 4.6 17 C 10.6 17 10 7 16 7 L 18 7",
          "M 18 3.8 21.6 7 18 10.2 Z M 18 13.8 21.6 17 18 20.2 Z");
  public static final Icon SETTINGS = new Icon("O 12 12 5.2 O 12 12 6.2", teeth());
  public static final Icon STAR =
      new Icon(
          "",
          "M 12 2.6 15.1 8.5 21.6 9.6 17 14.4 17.9 20.9 12 18 6.1 20.9 7 14.4 2.4 9.6 8.9 8.5 Z");
  public static final Icon HEART =
      new Icon(
          "",
          "M 12 20.2 C 7 16.6 3 13.2 3 9 3 6.2 5.1 4.4 7.4 4.4 9.4 4.4 11 5.6 12 7.6"
              + " 13 5.6 14.6 4.4 16.6 4.4 18.9 4.4 21 6.2 21 9 21 13.2 17 16.6 12 20.2 Z");
  public static final Icon LOCK =
      new Icon("M 8 11 B 12 7.4 4 180 360 L 16 11", "M 5.4 11.4 18.6 11.4 18.6 20.4 5.4 20.4 Z");
  public static final Icon TROPHY =
      new Icon(
          "M 7 5.8 3 5.8 C 3 9.6 4.6 11.4 8 11.8 M 17 5.8 21 5.8 C 21 9.6 19.4 11.4 16 11.8 M 12 14 12 19",
          "M 7.2 3.4 16.8 3.4 B 12 9.8 4.8 0 180 Z M 8.4 19.4 15.6 19.4 16.2 20.8 7.8 20.8 Z");
  public static final Icon CLOCK = new Icon("O 12 12 9 M 12 7.2 12 12.2 15.2 14.2", "");
  public static final Icon HAND =
      new Icon(
          "",
          "A 10 4 1.2 180 360 L 11.2 10.4 17.6 11.6 C 19 11.9 19.6 12.8 19.4 14.2 L 18.2 21 10 21 4.6 15"
              + " C 4 14 5.2 12.9 6.2 13.6 L 8.8 15.6 Z");
  public static final Icon KEYBOARD =
      new Icon(
          "A 4 7.4 2 180 270 B 20 7.4 2 270 360 B 20 16.6 2 0 90 B 4 16.6 2 90 180 Z",
          "O 6.6 9.8 0.2 O 10.2 9.8 0.2 O 13.8 9.8 0.2 O 17.4 9.8 0.2 M 8 14.1 16 14.1 16 14.3 8 14.3 Z");
  public static final Icon GAMEPAD =
      new Icon("A 7.5 12 6 90 270 B 16.5 12 6 270 450 Z", "O 7.5 12 1 O 16.5 12 1");
  public static final Icon POWER = new Icon("A 12 12.8 7.8 -48 228 M 12 3 12 11.6", "");
  public static final Icon WARNING =
      new Icon(
          "M 12 2.6 22.4 20.6 1.6 20.6 Z",
          "M 11.7 9.8 12.3 9.8 12.1 13.4 11.9 13.4 Z O 12 16.6 0.4");
  public static final Icon INFO = new Icon("O 12 12 9.6 M 12 11.8 12 16.6", "O 12 7.6 0.8");
  public static final Icon FOLDER = new Icon("", "M 3 5.4 9.2 5.4 11.4 8 21 8 21 19 3 19 Z");
  public static final Icon SPARKLE =
      new Icon(
          "",
          "M 10 5 C 10.8 10.6 12.4 12.2 18 13 12.4 13.8 10.8 15.4 10 21 9.2 15.4 7.6 13.8 2 13 7.6 12.2 9.2 10.6 10 5 Z"
              + " M 18.6 2.8 19.3 4.7 21.2 5.4 19.3 6.1 18.6 8 17.9 6.1 16 5.4 17.9 4.7 Z");

  /**
   * A daily puzzle.
   *
   * @since 1.1
   */
  public static final Icon CALENDAR =
      new Icon(
          "A 6 7.6 2.4 180 270 B 18 7.6 2.4 270 360 B 18 18.4 2.4 0 90 B 6 18.4 2.4 90 180 Z"
              + " M 8 2.6 8 5 M 16 2.6 16 5",
          "M 4.4 6 19.6 6 19.6 9 4.4 9 Z M 13.2 14 15.6 14 15.6 16.4 13.2 16.4 Z");

  /**
   * A streak.
   *
   * @since 1.1
   */
  public static final Icon FLAME =
      new Icon(
          "",
          "M 11.6 2 C 14 4.6 15.2 7.4 14.8 11.2 16.6 10.8 18 9.4 18.6 7.6 19.8 9.8 20.4 12 20.4 14.2"
              + " 20.4 17.4 19 19.8 16.4 21.2 17 17.8 14.8 15.6 12 13 9.2 15.6 7 17.8 7.6 21.2"
              + " 5 19.8 3.6 17.4 3.6 14.4 3.6 8.8 11.2 8 11.6 2 Z");

  private static final double SIDE = 24;
  private static final double LINE = 3;
  private static final double ROUNDING = 1.8;

  private record Paths(@Nullable Path2D lines, @Nullable Path2D solids) {}

  private final String lines;
  private final String solids;

  /** Read when first drawn, since a first frame shows few of the icons. */
  private @Nullable Paths paths;

  private Icon(String lines, String solids) {
    this.lines = lines;
    this.solids = solids;
  }

  /**
   * An icon of your own, on a grid of 24 by 24. A path is commands and numbers, with spaces
   * between: {@code M x y} moves, {@code L x y} or just {@code x y} is a line, {@code C} and three
   * points a curve, {@code Z} closes, {@code O x y radius} is a circle, {@code A x y radius from
   * to} starts with an arc in degrees clockwise from the right, and {@code B} carries on into such
   * an arc.
   *
   * @param lines a path to draw along, or ""
   * @param solids a path to fill, or ""; its corners are rounded off
   */
  public static Icon of(String lines, String solids) {
    Icon icon = new Icon(lines, solids);
    // So that a mistake fails at this call.
    icon.paths();
    return icon;
  }

  /** Draws it about a point, this many dp across. */
  public void draw(Canvas canvas, double x, double y, double size, Color color) {
    Canvas grid = canvas.translate(x - size / 2, y - size / 2).scale(size / SIDE);
    Paths read = paths();
    if (read.lines() != null) {
      grid.stroke(read.lines(), LINE, color);
    }
    if (read.solids() != null) {
      grid.fill(read.solids(), color);
      grid.stroke(read.solids(), ROUNDING, color);
    }
  }

  private Paths paths() {
    if (paths == null) {
      paths =
          new Paths(
              lines.isBlank() ? null : Sketch.path(lines),
              solids.isBlank() ? null : Sketch.path(solids));
    }
    return paths;
  }

  private static String teeth() {
    StringBuilder path = new StringBuilder();
    for (int angle = 0; angle < 360; angle += 45) {
      path.append(" A 12 12 9.4 ").append(angle - 5).append(' ').append(angle + 5);
      path.append(" B 12 12 6.4 ").append(angle + 12).append(' ').append(angle - 12).append(" Z");
    }
    return path.toString();
  }
}
