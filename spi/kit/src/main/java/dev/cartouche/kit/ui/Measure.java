package dev.cartouche.kit.ui;

import dev.cartouche.spi.Preferences;

/** A text size or a shape, in dp. A {@link Look} gives each a value and a theme may replace it. */
public enum Measure {
  /** Text size of headings. */
  TITLE("ui.title-size", 30),
  /** Text size of buttons and figures. */
  LABEL("ui.label-size", 21),
  /** Text size of sentences. */
  BODY("ui.body-size", 17),
  /** Text size of captions. */
  SMALL("ui.small-size", 14),
  BUTTON_RADIUS("ui.button-radius", 18),
  CARD_RADIUS("ui.card-radius", 28),
  /** How far buttons and cards stand up. At 0 they are flat, with no gloss. */
  DEPTH("ui.depth", 5),
  /** The width of a line in the ink's colour round buttons and surfaces. Usually 0. */
  OUTLINE("ui.outline", 0);

  private final String themeName;
  private final double standard;

  Measure(String themeName, double standard) {
    this.themeName = themeName;
    this.standard = standard;
  }

  /** The name under which {@link Preferences#number} is asked for it. */
  public String themeName() {
    return themeName;
  }

  double standard() {
    return standard;
  }
}
