package dev.cartouche.acceptance;

import dev.cartouche.core.font.Typeface;
import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.frame.Mark;
import dev.cartouche.core.frame.Pen;
import dev.cartouche.core.frame.World;
import dev.cartouche.render.Renderer;
import dev.cartouche.render.Screenshot;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Measures text against the pixels that the renderer really puts behind it, by WCAG 2's ratio. */
final class Legibility {
  /** The darkest or lightest twentieth of a background, such as a wood's grain, is let off. */
  private static final double SHARE_LET_OFF = 0.05;

  private static final int FEWEST_PIXELS = 20;

  private static final double[] LINEAR =
      IntStream.range(0, 256).mapToDouble(Legibility::linear).toArray();

  /** A piece of text that shows. Large is 24 dp, or 18.66 in bold. */
  record Reading(String text, boolean large, double ratio, int ink, int paper) {
    @Override
    public String toString() {
      return String.format(
          Locale.ROOT,
          "\"%s\"%s is %.2f:1, #%06x on #%06x",
          text,
          large ? " (large)" : "",
          ratio,
          ink & 0xffffff,
          paper & 0xffffff);
    }
  }

  private final Renderer renderer;
  private final List<Drawing> layers;
  private final int width;
  private final int height;

  /** The drawings' dp must be the window's. */
  Legibility(Renderer renderer, List<Drawing> layers) {
    this.renderer = renderer;
    this.layers = layers;
    width = (int) layers.get(0).width();
    height = (int) layers.get(0).height();
  }

  /**
   * Draws the frame once without its text, and once with a numbered box for each line, which shows
   * where that line is not clipped, covered or dimmed by a card.
   */
  List<Reading> onCanvas(List<Rect> exempt) {
    List<Mark.Text> lines = new ArrayList<>();
    List<Drawing> bare = new ArrayList<>();
    List<Drawing> boxed = new ArrayList<>();
    for (Drawing layer : layers) {
      List<Mark> without = new ArrayList<>();
      List<Mark> boxes = new ArrayList<>();
      for (int i = 0; i < layer.marks().size(); i++) {
        Mark mark = layer.marks().get(i);
        if (!(mark instanceof Mark.Text text)) {
          without.add(mark);
          boxes.add(mark);
        } else if (!isRelief(layer.marks(), i) && !isWithin(text, exempt)) {
          boxes.add(box(text, lines.size()));
          lines.add(text);
        }
      }
      bare.add(with(layer, layer.world(), without));
      boxed.add(new Drawing(width, height, null, null, null, boxes));
    }
    Screenshot paper = renderer.capture(bare, width, height);
    Screenshot where = renderer.capture(boxed, width, height);
    Map<Integer, List<Reading>> samples = new TreeMap<>();
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int number = where.argb(x, y) >> 8 & 0xfff;
        if (number < lines.size() && where.argb(x, y) == key(number).argb()) {
          samples
              .computeIfAbsent(number, n -> new ArrayList<>())
              .add(read(lines.get(number), paper.argb(x, y)));
        }
      }
    }
    return samples.values().stream()
        .filter(line -> line.size() >= FEWEST_PIXELS)
        .map(line -> line.stream().sorted(Comparator.comparingDouble(Reading::ratio)).toList())
        .map(line -> line.get((int) (line.size() * SHARE_LET_OFF)))
        .toList();
  }

  /** Text on 3D faces is lit, so each letter's ink is read from the pixels as well. */
  List<Reading> inScene() {
    Drawing game = layers.get(0);
    World world = game.world();
    if (world == null || world.captions().isEmpty()) {
      return List.of();
    }
    World blank =
        new World(world.camera(), world.lighting(), world.clip(), world.models(), List.of());
    Screenshot paper = renderer.capture(List.of(with(game, blank, List.of())), width, height);
    Screenshot inked = renderer.capture(List.of(with(game, world, List.of())), width, height);
    BitSet differs = new BitSet();
    for (int at = 0; at < width * height; at++) {
      int x = at % width;
      differs.set(at, inked.argb(x, at / width) != paper.argb(x, at / width));
    }
    List<Reading> letters = new ArrayList<>();
    for (int at = differs.nextSetBit(0); at >= 0; at = differs.nextSetBit(at)) {
      List<Integer> blot = takeBlot(differs, at);
      if (blot.size() >= 3 * FEWEST_PIXELS) {
        blot.stream()
            .map(
                p ->
                    reading(
                        "a 3D letter",
                        false,
                        inked.argb(p % width, p / width),
                        paper.argb(p % width, p / width)))
            .max(Comparator.comparingDouble(Reading::ratio))
            .ifPresent(letters::add);
      }
    }
    return letters;
  }

  private List<Integer> takeBlot(BitSet pixels, int start) {
    List<Integer> blot = new ArrayList<>(List.of(start));
    pixels.clear(start);
    for (int i = 0; i < blot.size(); i++) {
      for (int step : new int[] {-1, 1, -width, width}) {
        int next = blot.get(i) + step;
        if (next >= 0 && pixels.get(next)) {
          pixels.clear(next);
          blot.add(next);
        }
      }
    }
    return blot;
  }

  /** A copy under the same words: a shadow, which earns them no contrast. */
  private static boolean isRelief(List<Mark> marks, int index) {
    return marks.subList(index + 1, Math.min(marks.size(), index + 8)).stream()
        .anyMatch(later -> isCopy(marks.get(index), later));
  }

  private static boolean isCopy(Mark one, Mark other) {
    if (one instanceof Mark.Text a && other instanceof Mark.Text b && a.text().equals(b.text())) {
      Rect here = a.pen().windowBounds(bounds(a));
      Rect there = b.pen().windowBounds(bounds(b));
      return Math.hypot(here.x() - there.x(), here.y() - there.y()) < 0.45 * here.height();
    }
    return false;
  }

  private static boolean isWithin(Mark.Text text, List<Rect> areas) {
    Rect bounds = text.pen().windowBounds(bounds(text));
    return areas.stream().anyMatch(area -> area.contains(bounds.centerX(), bounds.centerY()));
  }

  private static Rect bounds(Mark.Text text) {
    TextStyle style = text.style();
    double wide = Typeface.of(style).width(text.text()) * style.size();
    double high = style.size() * Typeface.CAP_HEIGHT;
    return Rect.of(text.x() - wide * style.align(), text.y() - high / 2, wide, high);
  }

  private static Mark box(Mark.Text text, int number) {
    Pen pen = text.pen();
    double opacity = pen.opacity() > 0 ? 1 : 0;
    Pen solid = new Pen(pen.x(), pen.y(), pen.scale(), pen.angle(), opacity, pen.clip());
    return new Mark.Box(solid, bounds(text), 0, key(number));
  }

  /** A colour that holds a number, and a check on it that no blend is likely to meet. */
  private static Color key(int number) {
    return Color.rgb(0xf00000 | number << 8 | (number * 37 + 11) % 256);
  }

  private static Reading read(Mark.Text text, int paper) {
    TextStyle style = text.style();
    double size = style.size() * text.pen().scale();
    Color ink =
        Color.argb(paper).mix(style.color().alpha(1), style.color().alpha() * text.pen().opacity());
    return reading(text.text(), size >= (style.weight() >= 700 ? 18.66 : 24), ink.argb(), paper);
  }

  private static Reading reading(String text, boolean large, int ink, int paper) {
    double ratio = (luminance(ink) + 0.05) / (luminance(paper) + 0.05);
    return new Reading(text, large, Math.max(ratio, 1 / ratio), ink, paper);
  }

  private static double luminance(int rgb) {
    return 0.2126 * LINEAR[rgb >> 16 & 0xff]
        + 0.7152 * LINEAR[rgb >> 8 & 0xff]
        + 0.0722 * LINEAR[rgb & 0xff];
  }

  private static double linear(int channel) {
    double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
  }

  private static Drawing with(Drawing layer, World world, List<Mark> marks) {
    return new Drawing(layer.width(), layer.height(), layer.backdrop(), layer.rays(), world, marks);
  }
}
