package dev.cartouche.knot.view;

import dev.cartouche.spi.Assets;
import dev.cartouche.spi.Audio;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Preferences;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.Save;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** As much of a console as a {@link Stage} needs, with preferences to set. No job ever finishes. */
final class QuietConsole implements Console, Preferences {
  final Map<String, Color> theme = new HashMap<>();
  boolean reducedMotion;
  boolean colorSymbols;

  @Override
  public Color color(String name, Color own) {
    return theme.getOrDefault(name, own);
  }

  @Override
  public double number(String name, double own) {
    return own;
  }

  @Override
  public boolean reducedMotion() {
    return reducedMotion;
  }

  @Override
  public boolean colorSymbols() {
    return colorSymbols;
  }

  @Override
  public Preferences preferences() {
    return this;
  }

  @Override
  public Rect window() {
    return Rect.of(0, 0, 540, 960);
  }

  @Override
  public long seed() {
    return 1;
  }

  @Override
  public <T> void background(Supplier<T> work, Consumer<T> done) {}

  @Override
  public Audio audio() {
    throw new UnsupportedOperationException();
  }

  @Override
  public Save save() {
    throw new UnsupportedOperationException();
  }

  @Override
  public Assets assets() {
    throw new UnsupportedOperationException();
  }

  @Override
  public List<Region> regions() {
    return List.of();
  }

  @Override
  public OptionalInt level() {
    return OptionalInt.empty();
  }

  @Override
  public void vibrate(int... millis) {}

  @Override
  public void leave() {}
}
