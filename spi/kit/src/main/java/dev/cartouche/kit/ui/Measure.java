package dev.cartouche.kit.ui;

import dev.cartouche.spi.Preferences;
import java.util.List;

/** A text size or a shape, in dp. A {@link Look} gives each a value and a theme may replace it. */
public final class Measure {
  /** Text size of headings. */
  public static final Measure TITLE = new Measure("ui.title-size", 30);

  /** Text size of buttons and figures. */
  public static final Measure LABEL = new Measure("ui.label-size", 21);

  /** Text size of sentences. */
  public static final Measure BODY = new Measure("ui.body-size", 17);

  /** Text size of captions. */
  public static final Measure SMALL = new Measure("ui.small-size", 14);

  /** The corners of buttons, chips and toasts. */
  public static final Measure BUTTON_RADIUS = new Measure("ui.button-radius", 18);

  /** The corners of cards and panels. */
  public static final Measure CARD_RADIUS = new Measure("ui.card-radius", 28);

  /** How far buttons and cards stand up. At 0 they are flat, with no gloss. */
  public static final Measure DEPTH = new Measure("ui.depth", 5);

  /** The width of a line in the ink's colour round buttons and surfaces. Usually 0. */
  public static final Measure OUTLINE = new Measure("ui.outline", 0);

  private final String themeName;
  private final double standard;

  private Measure(String themeName, double standard) {
    this.themeName = themeName;
    this.standard = standard;
  }

  /** Every one that this kit has. */
  public static List<Measure> all() {
    return List.of(TITLE, LABEL, BODY, SMALL, BUTTON_RADIUS, CARD_RADIUS, DEPTH, OUTLINE);
  }

  /** The name under which {@link Preferences#number} is asked for it. */
  public String themeName() {
    return themeName;
  }

  double standard() {
    return standard;
  }

  @Override
  public String toString() {
    return themeName;
  }
}
