package dev.cartouche.core.settings;

import java.util.List;

/** The player's settings, as the host's screens and its window see them. Main thread only. */
public interface Settings {
  <T> T get(Setting<T> setting);

  /** Applies a value at once, and remembers it. It ends any override of that setting. */
  <T> void set(Setting<T> setting, T value);

  /** Every theme that can be picked, broken ones too, the shipped ones first. */
  List<ThemeCard> themes();

  /** The interface scale past which this window shows no difference. */
  double largestScale();
}
