package dev.cartouche.core.frame;

import static java.util.Objects.requireNonNull;

import dev.cartouche.core.font.Typeface;
import dev.cartouche.core.font.Wrapping;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Paint;
import dev.cartouche.spi.Path2D;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A view of a recorder's 2D layer through one pen. */
record RecordedCanvas(Recorder recorder, Pen pen) implements Canvas {
  @Override
  public void box(Rect box, double radius, Paint paint) {
    recorder.add(
        new Mark.Box(
            pen,
            requireNonNull(box, "box is null"),
            radius,
            requireNonNull(paint, "paint is null")));
  }

  @Override
  public void border(Rect box, double radius, double width, Paint paint) {
    recorder.add(
        new Mark.Border(
            pen,
            requireNonNull(box, "box is null"),
            radius,
            width,
            requireNonNull(paint, "paint is null")));
  }

  @Override
  public void shadow(Rect box, double radius, double blur, Color color) {
    recorder.add(
        new Mark.Shadow(
            pen,
            requireNonNull(box, "box is null"),
            radius,
            blur,
            requireNonNull(color, "color is null")));
  }

  @Override
  public void fill(Path2D path, Paint paint) {
    recorder.add(
        new Mark.Fill(
            pen, requireNonNull(path, "path is null"), requireNonNull(paint, "paint is null")));
  }

  @Override
  public void stroke(Path2D path, double width, Paint paint) {
    recorder.add(
        new Mark.Stroke(
            pen,
            requireNonNull(path, "path is null"),
            width,
            requireNonNull(paint, "paint is null")));
  }

  @Override
  public void image(Image image, Rect box, double radius) {
    recorder.add(
        new Mark.Picture(
            pen,
            requireNonNull(image, "image is null"),
            requireNonNull(box, "box is null"),
            radius));
  }

  @Override
  public void text(String text, double x, double y, TextStyle style) {
    recorder.add(
        new Mark.Text(
            pen,
            requireNonNull(text, "text is null"),
            x,
            y,
            requireNonNull(style, "style is null")));
  }

  @Override
  public double measure(String text, TextStyle style) {
    return Typeface.of(style).width(text) * style.size();
  }

  @Override
  public List<String> wrap(String text, TextStyle style, double width) {
    Numbers.finite("The width to wrap to", width);
    return Wrapping.lines(text, Typeface.of(style), width / style.size());
  }

  @Override
  public Canvas translate(double x, double y) {
    return placed(pen.windowX(x, y), pen.windowY(x, y), pen.scale(), pen.angle());
  }

  @Override
  public Canvas scale(double factor) {
    // A negative factor is a half turn, which spares renderers a negative scale.
    double angle = factor < 0 ? pen.angle() + Math.PI : pen.angle();
    return placed(pen.x(), pen.y(), pen.scale() * Math.abs(factor), angle);
  }

  @Override
  public Canvas rotate(double angle) {
    return placed(pen.x(), pen.y(), pen.scale(), pen.angle() + angle);
  }

  @Override
  public Canvas fade(double opacity) {
    return masked(pen.opacity() * Math.min(1, opacity), pen.clip());
  }

  @Override
  public Canvas clip(Rect area) {
    Rect bounds = pen.windowBounds(area);
    Rect outer = pen.clip();
    return masked(pen.opacity(), outer == null ? bounds : outer.intersect(bounds));
  }

  private Canvas placed(double x, double y, double scale, double angle) {
    return new RecordedCanvas(recorder, new Pen(x, y, scale, angle, pen.opacity(), pen.clip()));
  }

  private Canvas masked(double opacity, @Nullable Rect clip) {
    return new RecordedCanvas(
        recorder, new Pen(pen.x(), pen.y(), pen.scale(), pen.angle(), opacity, clip));
  }
}
