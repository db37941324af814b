package dev.cartouche.guest.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/**
 * One weight of the host's typeface. The guest measures with it and the renderer places glyphs with
 * it, so the two always agree. Lengths are in ems.
 */
public final class Typeface {
  private static final String[] FILES = {"400Regular", "500Medium", "600SemiBold", "700Bold"};
  private static final Map<String, Typeface> LOADED = new ConcurrentHashMap<>();

  private final ByteBuffer font;
  private final Map<Integer, Double> advances = new HashMap<>();

  private Typeface(String name) {
    try (InputStream in =
        Objects.requireNonNull(Typeface.class.getResourceAsStream("Fredoka_" + name + ".ttf"))) {
      font = ByteBuffer.wrap(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    readAdvances();
  }

  /** The nearest weight there is. */
  public static Typeface ofWeight(int weight) {
    int index = Math.max(0, Math.min(FILES.length - 1, (weight - 350) / 100));
    return LOADED.computeIfAbsent(FILES[index], Typeface::new);
  }

  public double width(String text) {
    return text.codePoints().mapToDouble(point -> advances.getOrDefault(point, 0.5)).sum();
  }

  private void readAdvances() {
    double em = font.getChar(table("head") + 18);
    int lastMetric = font.getChar(table("hhea") + 34) - 1;
    int metrics = table("hmtx");
    int cmap = table("cmap");
    int map = cmap + font.getInt(cmap + 8);
    int span = font.getChar(map + 6);
    for (int at = map + 14; at < map + 12 + span; at += 2) {
      int first = font.getChar(at + span + 2);
      int offset = font.getChar(at + 3 * span + 2);
      for (int point = first; point <= font.getChar(at); point++) {
        int base =
            offset == 0 ? point : font.getChar(at + 3 * span + 2 + offset + 2 * (point - first));
        int glyph = (base + font.getShort(at + 2 * span + 2)) & 0xffff;
        advances.put(point, font.getChar(metrics + 4 * Math.min(glyph, lastMetric)) / em);
      }
    }
  }

  private int table(String tag) {
    int wanted = tag.chars().reduce(0, (packed, letter) -> packed << 8 | letter);
    for (int entry = 12; entry < 12 + 16 * font.getChar(4); entry += 16) {
      if (font.getInt(entry) == wanted) {
        return font.getInt(entry + 8);
      }
    }
    throw new IllegalStateException("The font has no " + tag + " table");
  }
}
