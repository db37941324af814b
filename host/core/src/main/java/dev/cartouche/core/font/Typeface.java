package dev.cartouche.core.font;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.text.Normalizer;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/**
 * One weight of the host's typeface. The guest measures with it and the renderer places glyphs with
 * it, so the two always agree. Lengths are in ems. Any thread may use it.
 */
public final class Typeface {
  /** The height of a capital letter. */
  public static final double CAP_HEIGHT = 0.7;

  /** The glyph of a character that the typeface lacks, which is drawn as a box. */
  public static final int MISSING = 0;

  private static final double MISSING_WIDTH = 0.6;
  private static final int UNSEEN = -1;
  private static final char FIRST_ACCENT = 0x300;

  /** Normalising is quadratic in a pile of accents, and no line that can be read is this long. */
  private static final int LONGEST_COMPOSED = 1000;

  private static final String[] FILES = {"400Regular", "500Medium", "600SemiBold", "700Bold"};
  private static final Map<String, Typeface> LOADED = new ConcurrentHashMap<>();

  /** Receives the glyphs of a line from left to right. */
  public interface Placer {
    /** Takes a glyph and how far along the line its origin is; returns whether to go on. */
    boolean place(int glyph, double offset);
  }

  private final FontFile font;
  private final Kerning kerning;

  private Typeface(String name) {
    try (InputStream in =
        Objects.requireNonNull(Typeface.class.getResourceAsStream("Fredoka_" + name + ".ttf"))) {
      font = new FontFile(ByteBuffer.wrap(in.readAllBytes()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    kerning = new Kerning(font);
  }

  /** The nearest weight there is. */
  public static Typeface ofWeight(int weight) {
    int index = Math.max(0, Math.min(FILES.length - 1, (weight - 350) / 100));
    return LOADED.computeIfAbsent(FILES[index], Typeface::new);
  }

  /**
   * A glyph's outline as straight edges no longer than 1, with y up and an em of this size. Each is
   * four numbers: x and y where it starts, and where it ends. The ink is where they wind round.
   */
  public float[] outline(int glyph, double em) {
    return new GlyphOutline(font, glyph, em).edges();
  }

  public double width(String text) {
    return place(text, (glyph, offset) -> true);
  }

  /**
   * Sets one kerned line, and returns how far it got. Control characters become spaces, and those
   * that only steer other characters, such as direction marks, are left out.
   */
  public double place(String text, Placer placer) {
    String line = composed(text);
    double offset = 0;
    int previous = MISSING;
    for (int at = 0; at < line.length(); ) {
      int point = line.codePointAt(at);
      at += Character.charCount(point);
      int glyph = glyph(point);
      if (glyph != UNSEEN) {
        offset += kerning.between(previous, glyph) / font.em();
        if (!placer.place(glyph, offset)) {
          break;
        }
        offset += glyph == MISSING ? MISSING_WIDTH : font.advance(glyph) / font.em();
        previous = glyph;
      }
    }
    return offset;
  }

  private int glyph(int point) {
    return switch (Character.getType(point)) {
      case Character.CONTROL,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR,
          Character.SPACE_SEPARATOR ->
          font.glyph(' ');
      case Character.FORMAT -> UNSEEN;
      case Character.NON_SPACING_MARK, Character.ENCLOSING_MARK ->
          font.glyph(point) == MISSING ? UNSEEN : font.glyph(point);
      default -> font.glyph(point);
    };
  }

  /** Joins letters to their separate accents, as file names from macOS have them. */
  private static String composed(String text) {
    if (text.length() <= LONGEST_COMPOSED) {
      for (int i = 0; i < text.length(); i++) {
        if (text.charAt(i) >= FIRST_ACCENT) {
          return Normalizer.normalize(text, Normalizer.Form.NFC);
        }
      }
    }
    return text;
  }
}
