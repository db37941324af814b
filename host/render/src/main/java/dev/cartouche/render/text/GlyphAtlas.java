package dev.cartouche.render.text;

import static dev.cartouche.render.text.GlyphFields.SPREAD;
import static dev.cartouche.render.text.GlyphFields.TEXELS_PER_EM;

import dev.cartouche.core.font.FontFile;
import dev.cartouche.render.gl.Area;
import dev.cartouche.render.gl.Gl;
import dev.cartouche.render.gpu.Gpu;
import dev.cartouche.render.gpu.TextureUnit;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * One texture of distance fields, each made when its glyph is first drawn. It grows during a frame,
 * so places in it are given in texels, and is emptied between frames once it is half full.
 */
public final class GlyphAtlas {
  private static final int WIDTH = 2048;
  private static final int ROWS_AT_A_TIME = 256;
  private static final int MOST_ROWS = 8192;

  /** What one frame may spend on cartridges' own fonts: about a thousand new kanji. */
  private static final long MOST_WORK = 400_000_000;

  /** What reading an outline can cost, even one that comes to nothing. */
  private static final long WORK_TO_READ = 100_000;

  /** The distance between a field's values 0 and 1, in ems. The outline is at a half. */
  public static final double EMS_PER_UNIT = 2.0 * SPREAD / TEXELS_PER_EM;

  private static final Glyph BLANK = new Glyph(0, 0, 0, 0, 0, 0);

  /** A box in ems, with y up from the baseline, and where its top left is in the atlas. */
  public record Glyph(double left, double top, double width, double height, double u, double v) {}

  private final Gpu gpu;
  private final int mostRows;
  private final Map<FontFile, Map<Integer, Glyph>> fonts = new WeakHashMap<>();
  private final IdentityHashMap<short[], Area> stored = new IdentityHashMap<>();
  private int texture;
  private int rows;

  /** How far along each shelf is filled, by its height in texels; and where that shelf is. */
  private final Map<Integer, int[]> shelves = new HashMap<>();

  private int nextShelf;
  private long work;

  public GlyphAtlas(Gpu gpu) {
    this.gpu = gpu;
    mostRows = Math.min(MOST_ROWS, gpu.capabilities.longestSide());
    grow();
  }

  public void bind() {
    TextureUnit.GLYPHS.bind(gpu, texture);
  }

  public void beginFrame() {
    work = 0;
    if (nextShelf > mostRows / 2) {
      fonts.clear();
      stored.clear();
      shelves.clear();
      nextShelf = 0;
      rows = 0;
      grow();
    }
  }

  /** Blank if this frame has used up the room or the time for new glyphs. */
  public Glyph glyph(FontFile font, int number) {
    Map<Integer, Glyph> glyphs = fonts.computeIfAbsent(font, first -> new HashMap<>());
    Glyph glyph = glyphs.get(number);
    if (glyph == null) {
      // A cartridge's font leaves room for the host's menu.
      int room = mostRows - ROWS_AT_A_TIME * (font.isForeign() ? 2 : 1);
      if (nextShelf > room || (font.isForeign() && work > MOST_WORK)) {
        return BLANK;
      }
      GlyphFields.GlyphField field = GlyphFields.of(font, number);
      work += font.isForeign() ? WORK_TO_READ + field.work() : 0;
      glyph = store(field);
      glyphs.put(number, glyph);
    }
    return glyph;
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
