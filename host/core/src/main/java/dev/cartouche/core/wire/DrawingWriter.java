package dev.cartouche.core.wire;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.frame.Mark;
import dev.cartouche.core.frame.Pen;
import dev.cartouche.core.frame.World;
import dev.cartouche.core.wire.DrawingTags.BackdropKind;
import dev.cartouche.core.wire.DrawingTags.MarkKind;
import dev.cartouche.core.wire.DrawingTags.PaintKind;
import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Lighting;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Paint;
import dev.cartouche.spi.Path2D;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes one frame, in the order that {@link DrawingReader} reads it. */
final class DrawingWriter {
  private final PacketWriter out;
  private final SentResources resources;
  private final Map<Material, Integer> materials = new HashMap<>();
  private Pen pen = Pen.PLAIN;

  DrawingWriter(PacketWriter out, SentResources resources) {
    this.out = out;
    this.resources = resources;
  }

  void drawing(Drawing drawing) {
    out.numbers(drawing.width(), drawing.height());
    backdrop(drawing.backdrop());
    optional(drawing.rays(), this::rays);
    optional(drawing.world(), this::world);
    out.each(drawing.marks(), this::mark);
  }

  void region(Region region) {
    out.text(region.role());
    out.text(region.id());
    out.text(region.label());
    rect(region.bounds());
    out.text(region.value());
    out.flag(region.enabled());
    out.numbers(region.pickX(), region.pickY());
  }

  <T> void optional(@Nullable T value, Consumer<T> writer) {
    out.flag(value != null);
    if (value != null) {
      writer.accept(value);
    }
  }

  private void backdrop(Drawing.@Nullable Backdrop backdrop) {
    if (backdrop instanceof Drawing.Fade fade) {
      out.choice(BackdropKind.FADE);
      color(fade.top());
      color(fade.bottom());
    } else if (backdrop instanceof Drawing.Wallpaper wallpaper) {
      out.choice(BackdropKind.WALLPAPER);
      image(wallpaper.image());
    } else {
      out.choice(BackdropKind.NONE);
    }
  }

  private void rays(Drawing.Rays rays) {
    out.numbers(rays.x(), rays.y());
    out.integer(rays.count());
    out.number(rays.angle());
    color(rays.color());
  }

  private void world(World world) {
    camera(world.camera());
    lighting(world.lighting());
    optional(world.clip(), this::rect);
    out.each(world.models(), this::model);
    out.each(world.captions(), this::caption);
  }

  private void camera(Camera camera) {
    out.flag(camera.isPerspective());
    vector(camera.eye());
    vector(camera.target());
    out.number(camera.span());
    vector(camera.up());
    optional(camera.viewport().orElse(null), this::rect);
  }

  private void lighting(Lighting lighting) {
    vector(lighting.sunDirection());
    color(lighting.sunColor());
    out.number(lighting.sunStrength());
    color(lighting.sky());
    color(lighting.ground());
    color(lighting.ambient());
    vector(lighting.shadowCenter());
    out.numbers(lighting.shadowRadius(), lighting.shadowSoftness());
  }

  private void model(World.Model model) {
    out.integer(resources.idOf(model.mesh()));
    // A material is written in full once a frame, and by number after that.
    Integer known = materials.putIfAbsent(model.material(), materials.size());
    out.integer(known == null ? -1 : known);
    if (known == null) {
      material(model.material());
    }
    transform(model.transform());
  }

  private void material(Material material) {
    color(material.color());
    out.numbers(material.roughness(), material.metalness());
    color(material.glow());
    color(material.outlineColor());
    out.numbers(material.outlineWidth(), material.refractiveIndex());
    out.flag(material.lit());
    out.flag(material.additive());
    out.flag(material.doubleSided());
    out.flag(material.castsShadow());
    optional(material.texture().orElse(null), this::image);
    optional(material.normalMap().orElse(null), this::image);
    optional(material.roughnessMap().orElse(null), this::image);
  }

  private void caption(World.Caption caption) {
    out.text(caption.text());
    style(caption.style());
    transform(caption.transform());
  }

  private void mark(Mark mark) {
    if (out.flag(!mark.pen().equals(pen))) {
      pen = mark.pen();
      out.numbers(pen.x(), pen.y(), pen.scale(), pen.angle(), pen.opacity());
      optional(pen.clip(), this::rect);
    }
    if (mark instanceof Mark.Box box) {
      out.choice(MarkKind.BOX);
      rect(box.box());
      out.number(box.radius());
      paint(box.paint());
    } else if (mark instanceof Mark.Border border) {
      out.choice(MarkKind.BORDER);
      rect(border.box());
      out.numbers(border.radius(), border.width());
      paint(border.paint());
    } else if (mark instanceof Mark.Shadow shadow) {
      out.choice(MarkKind.SHADOW);
      rect(shadow.box());
      out.numbers(shadow.radius(), shadow.blur());
      color(shadow.color());
    } else if (mark instanceof Mark.Fill fill) {
      out.choice(MarkKind.FILL);
      path(fill.path());
      paint(fill.paint());
    } else if (mark instanceof Mark.Stroke stroke) {
      out.choice(MarkKind.STROKE);
      path(stroke.path());
      out.number(stroke.width());
      paint(stroke.paint());
    } else if (mark instanceof Mark.Picture picture) {
      out.choice(MarkKind.PICTURE);
      image(picture.image());
      rect(picture.box());
      out.number(picture.radius());
    } else if (mark instanceof Mark.Text text) {
      out.choice(MarkKind.TEXT);
      out.text(text.text());
      out.numbers(text.x(), text.y());
      style(text.style());
    }
  }

  private void paint(Paint paint) {
    if (paint instanceof Gradient gradient) {
      if (gradient.isRadial()) {
        out.choice(PaintKind.RADIAL);
        out.numbers(gradient.startX(), gradient.startY(), gradient.endX() - gradient.startX());
      } else {
        out.choice(PaintKind.LINEAR);
        out.numbers(gradient.startX(), gradient.startY(), gradient.endX(), gradient.endY());
      }
      color(gradient.from());
      color(gradient.to());
    } else {
      out.choice(PaintKind.COLOR);
      color((Color) paint);
    }
  }

  private void path(Path2D path) {
    out.text(path.steps());
    out.floats(path.points());
  }

  private void style(TextStyle style) {
    out.number(style.size());
    color(style.color());
    out.integer(style.weight());
    out.number(style.align());
    optional(style.font().orElse(null), font -> out.integer(resources.idOf(font)));
  }

  private void transform(Transform transform) {
    for (int cell = 0; cell < 12; cell++) {
      out.single(transform.get(cell / 4, cell % 4));
    }
  }

  private void image(Image image) {
    out.integer(resources.idOf(image));
  }

  private void rect(Rect rect) {
    out.numbers(rect.x(), rect.y(), rect.width(), rect.height());
  }

  private void vector(Vec3 vector) {
    out.numbers(vector.x(), vector.y(), vector.z());
  }

  private void color(Color color) {
    out.integer(color.argb());
  }
}
