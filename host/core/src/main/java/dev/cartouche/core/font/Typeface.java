package dev.cartouche.core.font;

import dev.cartouche.spi.Font;
import dev.cartouche.spi.TextStyle;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The fonts of a text style: any of the cartridge's own, then Fredoka, then the fallbacks. The
 * guest measures with it and the renderer places glyphs with it, so the two always agree. Lengths
 * are in ems. Any thread may use it.
 */
public final class Typeface {
  /** The height of a capital letter. */
  public static final double CAP_HEIGHT = 0.7;

  /** The glyph of a character that no font has, which is drawn as a box. */
  public static final int MISSING = 0;

  private static final double MISSING_WIDTH = 0.6;
  private static final char WIDE_SPACE = 0x3000;
  private static final char FIRST_ACCENT = 0x300;

  /** Normalising is quadratic in a pile of accents, and no line that can be read is this long. */
  private static final int LONGEST_COMPOSED = 1000;

  /** Receives the glyphs of a line from left to right. */
  public interface Placer {
    /** Takes a glyph and how far along the line its origin is; returns whether to go on. */
    boolean place(FontFile font, int glyph, double offset);
  }

  private final @Nullable FontFile own;
  private final FontFile fredoka;

  /** From 0 to 3. */
  private final int weight;

  private Typeface(@Nullable FontFile own, int cssWeight) {
    this.own = own;
    weight = Math.max(0, Math.min(3, (cssWeight - 350) / 100));
    fredoka = Objects.requireNonNull(Family.FREDOKA.file(weight));
  }

  /** The host's fonts, in the nearest weight there is. */
  public static Typeface ofWeight(int weight) {
    return new Typeface(null, weight);
  }

  /** Throws as {@link FontFile#of} does. */
  public static Typeface of(TextStyle style) {
    Optional<Font> font = style.font();
    return new Typeface(font.isPresent() ? FontFile.of(font.get()) : null, style.weight());
  }

  public double width(String text) {
    return place(text, (font, glyph, offset) -> true);
  }

  /**
   * Sets one kerned line, and returns how far it got. Control characters become spaces, and those
   * that only steer other characters, such as direction marks, are left out.
   */
  public double place(String text, Placer placer) {
    String line = composed(text);
    double offset = 0;
    FontFile previousFont = null;
    int previous = MISSING;
    for (int at = 0; at < line.length(); ) {
      int point = line.codePointAt(at);
      at += Character.charCount(point);
      int shown = shownAs(point);
      FontFile font = fontFor(shown);
      if (font == null) {
        continue;
      }
      int glyph = font.glyph(shown);
      offset += font.equals(previousFont) ? font.kerning(previous, glyph) : 0;
      // A font that is on its way leaves a gap rather than a box.
      if (font.glyphCount() > 0 && !placer.place(font, glyph, offset)) {
        break;
      }
      offset += glyph == MISSING ? MISSING_WIDTH : font.advance(glyph);
      previousFont = glyph == MISSING ? null : font;
      previous = glyph;
    }
    return offset;
  }

  /** The characters of a text that are drawn as boxes. */
  public List<Integer> missing(String text) {
    List<Integer> points = new ArrayList<>();
    String line = composed(text);
    for (int at = 0; at < line.length(); at = line.offsetByCodePoints(at, 1)) {
      int point = shownAs(line.codePointAt(at));
      if (fredoka.equals(fontFor(point)) && fredoka.glyph(point) == MISSING) {
        points.add(point);
      }
    }
    return points;
  }

  /** The fallback files that a text can be read from in any weight, named from this package. */
  public static Set<String> fallbacksFor(String text) {
    Typeface face = ofWeight(400);
    Set<String> files = new TreeSet<>();
    for (int point : composed(text).codePoints().map(Typeface::shownAs).distinct().toArray()) {
      FontFile found = face.fontFor(point);
      boolean searching =
          found != null && found.glyph(point) != MISSING && !found.equals(face.fredoka);
      for (Family family : Family.FALLBACKS) {
        if (searching && family.mayHave(point)) {
          files.addAll(family.files());
          searching = !Objects.equals(found, family.file(face.weight));
        }
      }
    }
    return files;
  }

  private static int shownAs(int point) {
    return switch (Character.getType(point)) {
      case Character.CONTROL,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR,
          Character.SPACE_SEPARATOR ->
          point == WIDE_SPACE ? point : ' ';
      default -> point;
    };
  }

  /** The first that has a character; else Fredoka, for a box; or null if it takes no room. */
  private @Nullable FontFile fontFor(int point) {
    int type = Character.getType(point);
    if (type == Character.FORMAT) {
      return null;
    } else if (own != null && own.glyph(point) != MISSING) {
      return own;
    } else if (fredoka.glyph(point) != MISSING) {
      return fredoka;
    }
    for (Family family : Family.FALLBACKS) {
      FontFile font = family.mayHave(point) ? family.file(weight) : null;
      if (font != null && (font.glyphCount() == 0 || font.glyph(point) != MISSING)) {
        return font;
      }
    }
    return type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK ? null : fredoka;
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
