package dev.cartouche.web.page;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.settings.Setting;
import dev.cartouche.core.settings.Settings;
import dev.cartouche.render.Quality;
import dev.cartouche.render.QualityGovernor;
import dev.cartouche.render.Renderer;
import java.util.List;

/** Draws the machine's picture on the canvas whenever it changes, as finely as the device can. */
final class CanvasView {
  private final Glue.Display display;
  private final Settings settings;
  private final QualityGovernor governor;
  private Renderer renderer;
  private List<Drawing> shown = List.of();
  private Quality quality = Quality.AUTO;
  private int width;
  private int height;
  private double lastDrawn = Double.NaN;

  CanvasView(Glue.Display display, Settings settings) {
    this.display = display;
    this.settings = settings;
    governor = new QualityGovernor(display.getDevice());
    renderer = newRenderer();
  }

  /** The context was lost with all that was in it, and there is a new one. */
  void restore() {
    renderer = newRenderer();
    quality = Quality.AUTO;
  }

  /** Draws the next picture whole, even if it is the same as the last. */
  void repaint() {
    renderer.forgetPicture();
    shown = List.of();
  }

  boolean hasDrawn() {
    return width > 0;
  }

  /** Returns whether anything was drawn. */
  boolean show(List<Drawing> layers, double now) {
    boolean governed = wanted() == Quality.AUTO;
    if (governed && !Double.isNaN(lastDrawn)) {
      governor.count(now - lastDrawn);
    }
    lastDrawn = Double.NaN;
    Quality tier = tier();
    double density = governed ? governor.density(display.getDensity()) : display.getDensity();
    int pixelWidth = (int) Math.round(display.getWidth() * density);
    int pixelHeight = (int) Math.round(display.getHeight() * density);
    boolean refitted = tier != quality || pixelWidth != width || pixelHeight != height;
    boolean spoilt = renderer.fallBack();
    if (display.getGl().isContextLost() || (!refitted && !spoilt && layers.equals(shown))) {
      return false;
    }
    if (refitted) {
      quality = tier;
      width = pixelWidth;
      height = pixelHeight;
      renderer.quality(tier);
      display.setPixels(width, height);
    }
    renderer.draw(layers, width, height);
    shown = layers;
    lastDrawn = now;
    display.shown();
    return true;
  }

  private Quality wanted() {
    return Quality.named(settings.get(Setting.QUALITY));
  }

  private Quality tier() {
    return wanted() == Quality.AUTO ? governor.tier() : wanted();
  }

  /** Its first shaders are compiled in the GPU's process while the game starts. */
  private Renderer newRenderer() {
    Renderer made = new Renderer(new WebGl(display.getGl(), display.getDevice()), tier(), null);
    made.prepareShaders();
    return made;
  }
}
