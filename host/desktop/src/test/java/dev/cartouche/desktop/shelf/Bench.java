package dev.cartouche.desktop.shelf;

import dev.cartouche.guest.frame.Drawing;
import dev.cartouche.guest.frame.Mark;
import dev.cartouche.guest.frame.Recorder;
import dev.cartouche.guest.frame.Regions;
import dev.cartouche.spi.Assets;
import dev.cartouche.spi.Audio;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Game;
import dev.cartouche.spi.Key;
import dev.cartouche.spi.Pointer;
import dev.cartouche.spi.Preferences;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.Save;
import dev.cartouche.spi.Sound;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A console that draws a game before each event, as the host does, and keeps the drawing. */
final class Bench implements Console, Preferences, Audio {
  Game game;
  Rect window = Rect.of(0, 0, 540, 960);
  private boolean muted;
  private Regions regions = Regions.NONE;

  private record Mouse(
      int id,
      double x,
      double y,
      boolean isPrimary,
      boolean isSecondary,
      boolean isMiddle,
      boolean isTouch,
      Optional<Region> region)
      implements Pointer {}

  private record Stroke(
      String name, String position, boolean shift, boolean ctrl, boolean alt, boolean repeat)
      implements Key {}

  Drawing draw() {
    Recorder recorder = new Recorder(window);
    game.draw(recorder);
    regions = recorder.regions();
    return recorder.finish();
  }

  Optional<Region> find(String id) {
    draw();
    return regions.named(id);
  }

  Region region(String id) {
    return find(id).orElseThrow(() -> new AssertionError("No region " + id + " in " + regions));
  }

  /** The buttons that no dialog covers. */
  List<Region> buttons() {
    draw();
    return regions.all().stream()
        .filter(region -> region.role().equals("button") && regions.dialogOver(region).isEmpty())
        .toList();
  }

  List<String> texts() {
    return draw().marks().stream()
        .filter(Mark.Text.class::isInstance)
        .map(mark -> ((Mark.Text) mark).text())
        .toList();
  }

  Pointer at(double x, double y, boolean held) {
    draw();
    return new Mouse(0, x, y, held, false, false, false, regions.at(x, y));
  }

  Pointer on(String id) {
    return at(region(id).pickX(), region(id).pickY(), true);
  }

  void tap(String id) {
    Pointer pointer = on(id);
    game.pointerDown(pointer);
    game.pointerUp(at(pointer.x(), pointer.y(), true));
  }

  void keys(String... names) {
    for (String name : names) {
      draw();
      String bare = name.replace("shift+", "");
      game.keyDown(new Stroke(bare, bare, !bare.equals(name), false, false, false));
    }
  }

  void pad(String... buttons) {
    for (String button : buttons) {
      draw();
      game.padDown(button);
    }
  }

  void pass(double seconds) {
    for (int i = 0; i < Math.round(seconds * 60); i++) {
      game.tick();
    }
  }

  @Override
  public Rect window() {
    return window;
  }

  @Override
  public List<Region> regions() {
    return regions.all();
  }

  @Override
  public Preferences preferences() {
    return this;
  }

  @Override
  public Color color(String name, Color own) {
    return own;
  }

  @Override
  public double number(String name, double own) {
    return own;
  }

  @Override
  public boolean reducedMotion() {
    return false;
  }

  @Override
  public boolean colorSymbols() {
    return false;
  }

  @Override
  public Audio audio() {
    return this;
  }

  @Override
  public boolean muted() {
    return muted;
  }

  @Override
  public void setMuted(boolean muted) {
    this.muted = muted;
  }

  @Override
  public void play(Sound sound, double gain, double pitch, double pan) {}

  @Override
  public void music(Sound loop, double gain, double fadeSeconds) {}

  @Override
  public void stopMusic(double fadeSeconds) {}

  @Override
  public void leave() {
    throw new UnsupportedOperationException();
  }

  @Override
  public long seed() {
    return 1;
  }

  @Override
  public OptionalInt level() {
    return OptionalInt.empty();
  }

  @Override
  public void vibrate(int... millis) {}

  @Override
  public Save save() {
    throw new UnsupportedOperationException();
  }

  @Override
  public Assets assets() {
    throw new UnsupportedOperationException();
  }

  @Override
  public <T> void background(Supplier<T> work, Consumer<T> done) {
    throw new UnsupportedOperationException();
  }
}
