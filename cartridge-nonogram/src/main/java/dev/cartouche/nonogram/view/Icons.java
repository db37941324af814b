package dev.cartouche.nonogram.view;

import dev.cartouche.kit.ui.Icon;

/** The icons that the kit lacks. */
final class Icons {
  static final Icon FILL = Icon.of("", "M 5 5 19 5 19 19 5 19 Z");
  static final Icon MENU = Icon.of("M 4.5 6 19.5 6 M 4.5 12 19.5 12 M 4.5 18 19.5 18", "");
  static final Icon ZOOM_IN =
      Icon.of("O 10.5 10.5 8 M 16.6 16.6 21.5 21.5 M 7.5 10.5 13.5 10.5 M 10.5 7.5 10.5 13.5", "");
  static final Icon ZOOM_OUT =
      Icon.of("O 10.5 10.5 8 M 16.6 16.6 21.5 21.5 M 7.5 10.5 13.5 10.5", "");
  static final Icon PAN =
      Icon.of(
          "M 12 5 12 19 M 5 12 19 12",
          "M 12 1.8 14.4 4.6 9.6 4.6 Z M 12 22.2 14.4 19.4 9.6 19.4 Z"
              + " M 1.8 12 4.6 9.6 4.6 14.4 Z M 22.2 12 19.4 9.6 19.4 14.4 Z");
  static final Icon TILTED =
      Icon.of(
          "M 12 2.5 20.5 7.2 20.5 16.8 12 21.5 3.5 16.8 3.5 7.2 Z M 3.9 7.5 12 12 20.1 7.5 M 12 12 12 21",
          "");
  static final Icon FLAT = Icon.of("M 4 4 20 4 20 20 4 20 Z M 12 4 12 20 M 4 12 20 12", "");
  static final Icon PENCIL =
      Icon.of("M 4 20 5.2 14.8 16.4 3.6 20.4 7.6 9.2 18.8 Z M 13.6 6.6 17.4 10.4", "");
  static final Icon BIN =
      Icon.of(
          "M 4 6.5 20 6.5 M 9 6 9.6 3.2 14.4 3.2 15 6 M 6 7 7 20.8 17 20.8 18 7 M 12 11 12 16.6",
          "");

  private Icons() {}
}
