package dev.cartouche.core.wire;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.frame.Mark;
import dev.cartouche.core.frame.Pen;
import dev.cartouche.core.frame.Regions;
import dev.cartouche.core.frame.World;
import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Font;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Lighting;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Paint;
import dev.cartouche.spi.Path2D;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Reads one frame. Values are rebuilt through the SPI's factories, which check them again. */
final class DrawingReader {
  /** A font can make each pair of characters slow to kern. */
  private static final int MOST_IN_OWN_FONTS = 100_000;

  private final PacketReader in;
  private final ReceivedResources resources;
  private final List<Material> materials = new ArrayList<>();
  private final double[] cells = new double[12];
  private Pen pen = Pen.PLAIN;
  private int inOwnFonts;

  DrawingReader(PacketReader in, ReceivedResources resources) {
    this.in = in;
    this.resources = resources;
  }

  Drawing drawing() {
    Rect window = Rect.of(0, 0, in.number(), in.number());
    if (window.width() < 1 || window.height() < 1) {
      throw new IllegalArgumentException("A frame has no size");
    }
    Drawing.Backdrop backdrop =
        switch (in.choice(DrawingTags.BACKDROPS)) {
          case NONE -> null;
          case FADE -> new Drawing.Fade(color(), color());
          case WALLPAPER -> new Drawing.Wallpaper(image());
        };
    return new Drawing(
        window.width(),
        window.height(),
        backdrop,
        in.flag() ? rays() : null,
        in.flag() ? world() : null,
        in.each(this::mark));
  }

  Region region() {
    return Regions.withRole(in.text(), in.text(), in.text(), rect())
        .value(in.text())
        .enabled(in.flag())
        .pickAt(in.number(), in.number());
  }

  private Drawing.Rays rays() {
    return new Drawing.Rays(in.number(), in.number(), in.integer(), in.number(), color());
  }

  private World world() {
    return new World(
        camera(),
        lighting(),
        in.flag() ? rect() : null,
        in.each(this::model),
        in.each(this::caption));
  }

  private Camera camera() {
    Camera camera =
        in.flag()
            ? Camera.perspective(vector(), vector(), in.number())
            : Camera.orthographic(vector(), vector(), in.number());
    camera = camera.up(vector());
    return in.flag() ? camera.viewport(rect()) : camera;
  }

  private Lighting lighting() {
    return Lighting.daylight()
        .sun(vector(), color(), in.number())
        .hemisphere(color(), color())
        .ambient(color())
        .shadows(vector(), in.number(), in.number());
  }

  private World.Model model() {
    Mesh mesh = resources.named(Mesh.class);
    int known = in.integer();
    return new World.Model(mesh, known < 0 ? newMaterial() : materials.get(known), transform());
  }

  private Material newMaterial() {
    Material material =
        Material.of(color())
            .roughness(in.number())
            .metalness(in.number())
            .glow(color())
            .outline(color(), in.number())
            .glass(in.number())
            .lit(in.flag())
            .additive(in.flag())
            .doubleSided(in.flag())
            .castsShadow(in.flag());
    material = in.flag() ? material.texture(image()) : material;
    material = in.flag() ? material.normalMap(image()) : material;
    material = in.flag() ? material.roughnessMap(image()) : material;
    materials.add(material);
    return material;
  }

  private Mark mark() {
    if (in.flag()) {
      pen =
          new Pen(
              in.number(),
              in.number(),
              in.number(),
              in.number(),
              in.number(),
              in.flag() ? rect() : null);
    }
    return switch (in.choice(DrawingTags.MARKS)) {
      case BOX -> new Mark.Box(pen, rect(), in.number(), paint());
      case BORDER -> new Mark.Border(pen, rect(), in.number(), in.number(), paint());
      case SHADOW -> new Mark.Shadow(pen, rect(), in.number(), in.number(), color());
      case FILL -> new Mark.Fill(pen, path(), paint());
      case STROKE -> new Mark.Stroke(pen, path(), in.number(), paint());
      case PICTURE -> new Mark.Picture(pen, image(), rect(), in.number());
      case TEXT -> {
        String text = in.text();
        yield new Mark.Text(pen, text, in.number(), in.number(), styleOf(text));
      }
    };
  }

  private Paint paint() {
    return switch (in.choice(DrawingTags.PAINTS)) {
      case COLOR -> color();
      case LINEAR ->
          Gradient.linear(in.number(), in.number(), in.number(), in.number(), color(), color());
      case RADIAL -> Gradient.radial(in.number(), in.number(), in.number(), color(), color());
    };
  }

  private Path2D path() {
    return Path2D.of(in.text(), in.floats());
  }

  private World.Caption caption() {
    String text = in.text();
    return new World.Caption(text, styleOf(text), transform());
  }

  private TextStyle styleOf(String text) {
    TextStyle style = TextStyle.of(in.number(), color()).weight(in.integer()).align(in.number());
    if (!in.flag()) {
      return style;
    }
    inOwnFonts += text.length();
    if (inOwnFonts > MOST_IN_OWN_FONTS) {
      throw new IllegalArgumentException(
          "A frame is past the limit of " + MOST_IN_OWN_FONTS + " characters in its own fonts");
    }
    return style.font(resources.named(Font.class));
  }

  private Transform transform() {
    for (int cell = 0; cell < cells.length; cell++) {
      cells[cell] = in.single();
    }
    return Transform.ofRows(cells);
  }

  private Image image() {
    return resources.named(Image.class);
  }

  private Rect rect() {
    return Rect.of(in.number(), in.number(), in.number(), in.number());
  }

  private Vec3 vector() {
    return Vec3.of(in.number(), in.number(), in.number());
  }

  private Color color() {
    return Color.argb(in.integer());
  }
}
