package dev.cartouche.render.text;

import static dev.cartouche.render.text.GlyphFields.SPREAD;
import static dev.cartouche.render.text.GlyphFields.TEXELS_PER_EM;

import dev.cartouche.core.font.Typeface;
import dev.cartouche.render.gl.Area;
import dev.cartouche.render.gl.Gl;
import dev.cartouche.render.gpu.Gpu;
import dev.cartouche.render.gpu.TextureUnit;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * One texture of distance fields, each made when its glyph is first drawn. It grows, so none is
 * ever evicted, and places in it are given in texels.
 */
public final class GlyphAtlas {
  private static final int WIDTH = 2048;
  private static final int ROWS_AT_A_TIME = 256;

  /** The distance between a field's values 0 and 1, in ems. The outline is at a half. */
  public static final double EMS_PER_UNIT = 2.0 * SPREAD / TEXELS_PER_EM;

  private static final Glyph BLANK = new Glyph(0, 0, 0, 0, 0, 0);

  /** A box in ems, with y up from the baseline, and where its top left is in the atlas. */
  public record Glyph(double left, double top, double width, double height, double u, double v) {}

  private final Gpu gpu;
  private final Map<Typeface, Map<Integer, Glyph>> faces = new HashMap<>();
  private final IdentityHashMap<short[], Area> stored = new IdentityHashMap<>();
  private int texture;
  private int rows;

  /** How far along each shelf is filled, by its height in texels; and where that shelf is. */
  private final Map<Integer, int[]> shelves = new HashMap<>();

  private int nextShelf;

  public GlyphAtlas(Gpu gpu) {
    this.gpu = gpu;
    grow();
  }

  public void bind() {
    TextureUnit.GLYPHS.bind(gpu, texture);
  }

  public Glyph glyph(Typeface typeface, int number) {
    Map<Integer, Glyph> glyphs = faces.computeIfAbsent(typeface, first -> new HashMap<>());
    return glyphs.computeIfAbsent(number, first -> store(GlyphFields.of(typeface, number)));
  }

  private void grow() {
    rows += ROWS_AT_A_TIME;
    gpu.delete(Gl.Resource.TEXTURE, texture);
    texture = TextureUnit.GLYPHS.create(gpu, Gl.Format.R16F, WIDTH, rows);
    // Blank texels are written too: a GPU may leave anything in them, and multisampling reads them.
    for (Area band : Gpu.bands(WIDTH, rows)) {
      write(band, new short[(int) band.size()]);
    }
    stored.forEach((texels, area) -> write(area, texels));
  }

  private void write(Area area, short[] texels) {
    ByteBuffer bytes = gpu.staging(2 * texels.length);
    bytes.asShortBuffer().put(texels);
    gpu.gl.writeTexture(Gl.Format.R16F, area, bytes);
  }

  private Glyph store(GlyphFields.GlyphField field) {
    if (field.width() == 0) {
      return BLANK;
    }
    int height = (field.height() + 3) / 4 * 4;
    int[] place = shelves.get(height);
    if (place == null || place[0] + field.width() > WIDTH) {
      if (nextShelf + height > rows) {
        grow();
      }
      place = new int[] {0, nextShelf};
      shelves.put(height, place);
      nextShelf += height;
    }
    int x = place[0];
    int y = place[1];
    place[0] += field.width();
    bind();
    Area area = new Area(x, y, x + field.width(), y + field.height());
    stored.put(field.texels(), area);
    write(area, field.texels());
    // The box runs between the centres of the outermost texels, so no neighbour bleeds in.
    return new Glyph(
        (field.left() + 0.5) / TEXELS_PER_EM,
        (field.top() - 0.5) / TEXELS_PER_EM,
        (field.width() - 1.0) / TEXELS_PER_EM,
        (field.height() - 1.0) / TEXELS_PER_EM,
        x + 0.5,
        y + 0.5);
  }
}
