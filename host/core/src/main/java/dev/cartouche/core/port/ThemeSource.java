package dev.cartouche.core.port;

import dev.cartouche.core.settings.Theme;
import dev.cartouche.core.settings.ThemeCard;
import java.util.List;

/** The themes on offer. */
public interface ThemeSource {
  /** Every theme, broken ones too, the shipped ones first. */
  List<ThemeCard> cards();

  /** The theme of this name. One that is missing counts as broken. */
  ThemeCard card(String name);

  /** Takes up any change to the themes, and says whether there was one. */
  default boolean refresh() {
    return false;
  }

  /** Whether the settings should not remember this theme, as it is on offer for one run. */
  default boolean isForThisRun(String id) {
    return false;
  }

  /** Remembers a theme as it now is, in case it is broken at the next start. */
  default void keep(String id, Theme good) {}

  /** What to show for a theme that is broken from the start. */
  default Theme lastGood(String id) {
    return Theme.COSY;
  }
}
