package dev.cartouche.kit.ui;

import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Preferences;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What widgets draw on: the canvas, the look as the theme leaves it, and the way to the player's
 * input. Like the frame, it is valid only during the draw that received it.
 */
public final class Ui {
  /** What every view of one draw shares. */
  private record Shared(
      Frame frame,
      Look look,
      Preferences preferences,
      Router router,
      Sheet sheet,
      Map<String, Runnable> rings) {}

  private final Shared shared;
  private final Canvas canvas;
  private final double scrolledBy;
  private final Scroller.@Nullable View view;
  private final double age;

  Ui(Frame frame, Look look, Preferences preferences, Router router) {
    this(
        new Shared(frame, look, preferences, router, new Sheet(), new HashMap<>()),
        frame.canvas(),
        0,
        null,
        0);
  }

  private Ui(
      Shared shared, Canvas canvas, double scrolledBy, Scroller.@Nullable View view, double age) {
    this.shared = shared;
    this.canvas = canvas;
    this.scrolledBy = scrolledBy;
    this.view = view;
    this.age = age;
  }

  /** The canvas, moved and clipped as the card or scrolling area being drawn needs. */
  public Canvas canvas() {
    return canvas;
  }

  /** The window, in dp. */
  public Rect window() {
    return shared.frame().window();
  }

  /** The part of the canvas that shows: the window, or what a scrolling area has in view. */
  public Rect visible() {
    return view == null ? window() : view.port().translate(0, scrolledBy);
  }

  /** Inside a card, the seconds since it opened; otherwise 0. */
  double age() {
    return age;
  }

  /** One of the kit's own words, as the look translates it. */
  String word(String key, String english, Object... values) {
    return shared.look().word(key, english, values);
  }

  /** As {@link Preferences#reducedMotion}. */
  public boolean reducedMotion() {
    return shared.preferences().reducedMotion();
  }

  /** One of the look's colours, as the theme leaves it. */
  public Color color(Tone tone) {
    return shared.look().color(tone, shared.preferences());
  }

  /** A colour of the game's own, as {@link Preferences#color} gives it. */
  public Color color(String name, Color own) {
    return shared.preferences().color(name, own);
  }

  /** One of the look's measures, in dp, as the theme leaves it. */
  public double size(Measure measure) {
    return shared.look().size(measure, shared.preferences());
  }

  /** The style for text of one of the look's sizes, aligned left. */
  public TextStyle style(Measure size, Tone tone) {
    int weight = size == Measure.TITLE ? 700 : size == Measure.LABEL ? 600 : 500;
    return shared.look().style(Math.max(1, size(size)), color(tone)).weight(weight);
  }

  /**
   * The same interface, drawn through another view of the canvas, as in {@code
   * ui.through(ui.canvas().fade(t))}. Regions stay where they would have been.
   */
  public Ui through(Canvas animated) {
    return new Ui(shared, animated, scrolledBy, view, age);
  }

  /** Draws a line of text that shrinks to fit, and declares it as a label. */
  public void label(String id, String text, Rect bounds, TextStyle style) {
    Text.fit(canvas, text, bounds, style);
    region(Region.label(id, text, bounds));
  }

  /** Draws a raised surface like a card's, with nothing on it. */
  public void panel(Rect bounds) {
    Surfaces.panel(this, bounds, size(Measure.CARD_RADIUS));
  }

  /** Declares a region, or inside a scrolling area the part of it that is in view. */
  public void region(Region region) {
    if (view == null) {
      shared.frame().region(region);
      return;
    }
    Rect shown = inWindow(region.bounds()).intersect(view.port());
    if (shown.width() > 0 && shown.height() > 0) {
      shared.frame().region(region.bounds(shown));
    }
  }

  /** Declares a control, and returns how it should look. */
  Feel control(Region region, double radius, int claim, Behavior behavior) {
    region(region);
    if (!region.enabled()) {
      return Feel.DISABLED;
    }
    Rect bounds = inWindow(region.bounds());
    boolean inView = view == null || view.port().contains(bounds.centerX(), bounds.centerY());
    shared
        .sheet()
        .controls
        .add(new Control(region.id(), bounds, inView ? claim : -1, behavior, view));
    shared.rings().put(region.id(), () -> Surfaces.focusRing(this, region.bounds(), radius));
    return shared.router().feel(region.id(), bounds);
  }

  /** Declares a dialog, and returns the view for what is on it. */
  Ui dialog(Region dialog, @Nullable Runnable onBack, Canvas animated, double seconds) {
    shared.frame().region(dialog);
    shared.sheet().cover(dialog.id(), onBack);
    return new Ui(shared, animated, 0, null, seconds);
  }

  /** Has the dialog just declared take keys and gamepad buttons, and do nothing with them. */
  void ignoreKeys() {
    shared.sheet().ignoresKeys = true;
  }

  Ui scrolled(Rect port, Scroller.View inner) {
    shared.sheet().views.add(inner);
    Canvas moved = canvas.clip(port).translate(0, -inner.offset());
    return new Ui(shared, moved, scrolledBy + inner.offset(), inner, age);
  }

  Rect inWindow(Rect bounds) {
    return bounds.translate(0, -scrolledBy);
  }

  Scroller cardScroller() {
    return shared.router().cardScroller;
  }

  /** Only now is it known which controls a card has covered, and so where the focus is. */
  void finish(boolean boardKeepsKeys) {
    shared.router().drawn(shared.sheet());
    shared
        .router()
        .ringed(boardKeepsKeys)
        .map(control -> shared.rings().get(control.id()))
        .ifPresent(Runnable::run);
  }
}
