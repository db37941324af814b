package dev.cartouche.desktop.render;

import static dev.cartouche.desktop.render.GlyphFields.SPREAD;
import static dev.cartouche.desktop.render.GlyphFields.TEXELS_PER_EM;
import static org.lwjgl.opengl.GL33C.*;

import dev.cartouche.core.font.Typeface;
import java.util.HashMap;
import java.util.Map;

/**
 * One texture of distance fields, each made when its glyph is first drawn. It grows, so none is
 * ever evicted, and places in it are given in texels.
 */
final class GlyphAtlas implements AutoCloseable {
  private static final int WIDTH = 2048;
  private static final int ROWS_AT_A_TIME = 256;

  /** The distance between a field's values 0 and 1, in ems. The outline is at a half. */
  static final double EMS_PER_UNIT = 2.0 * SPREAD / TEXELS_PER_EM;

  private static final Glyph BLANK = new Glyph(0, 0, 0, 0, 0, 0);

  /** A box in ems, with y up from the baseline, and where its top left is in the atlas. */
  record Glyph(double left, double top, double width, double height, double u, double v) {}

  private record Face(Outlines outlines, Map<Integer, Glyph> glyphs) {}

  private final Gpu gpu;
  private final Map<Typeface, Face> faces = new HashMap<>();
  private int texture;
  private int rows = ROWS_AT_A_TIME;

  /** How far along each shelf is filled, by its height in texels; and where that shelf is. */
  private final Map<Integer, int[]> shelves = new HashMap<>();

  private int nextShelf;

  GlyphAtlas(Gpu gpu) {
    this.gpu = gpu;
    fill(new short[WIDTH * rows]);
    gpu.countObjects(1);
  }

  void bind() {
    Unit.GLYPHS.bind(texture);
  }

  Glyph glyph(Typeface typeface, int number) {
    Face face =
        faces.computeIfAbsent(typeface, added -> new Face(new Outlines(added), new HashMap<>()));
    Glyph glyph = face.glyphs().get(number);
    if (glyph == null) {
      DistanceField field = GlyphFields.take(typeface, face.outlines(), number);
      glyph = field == null ? BLANK : store(field);
      face.glyphs().put(number, glyph);
    }
    return glyph;
  }

  @Override
  public void close() {
    glDeleteTextures(texture);
    gpu.countObjects(-1);
    faces.values().forEach(face -> face.outlines().close());
    faces.clear();
  }

  private void grow() {
    rows += ROWS_AT_A_TIME;
    short[] texels = new short[WIDTH * rows];
    bind();
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RED, GL_UNSIGNED_SHORT, texels);
    glDeleteTextures(texture);
    fill(texels);
  }

  /**
   * Blank texels are written too: a GPU may leave anything in them, and multisampling reads them.
   */
  private void fill(short[] texels) {
    texture = Unit.GLYPHS.create(GL_R16, WIDTH, rows);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, WIDTH, rows, GL_RED, GL_UNSIGNED_SHORT, texels);
  }

  private Glyph store(DistanceField field) {
    int height = (field.height + 3) / 4 * 4;
    int[] place = shelves.get(height);
    if (place == null || place[0] + field.width > WIDTH) {
      if (nextShelf + height > rows) {
        grow();
      }
      place = new int[] {0, nextShelf};
      shelves.put(height, place);
      nextShelf += height;
    }
    int x = place[0];
    int y = place[1];
    place[0] += field.width;
    bind();
    glTexSubImage2D(
        GL_TEXTURE_2D, 0, x, y, field.width, field.height, GL_RED, GL_FLOAT, field.values);
    // The box runs between the centres of the outermost texels, so no neighbour bleeds in.
    return new Glyph(
        (field.left + 0.5) / TEXELS_PER_EM,
        (field.top - 0.5) / TEXELS_PER_EM,
        (field.width - 1.0) / TEXELS_PER_EM,
        (field.height - 1.0) / TEXELS_PER_EM,
        x + 0.5,
        y + 0.5);
  }
}
