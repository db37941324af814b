package dev.cartouche.core.font;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One of the host's typefaces, whose files are each read when first needed. */
final class Family {
  static final Family FREDOKA =
      new Family("Fredoka_", List.of("400Regular", "500Medium", "600SemiBold", "700Bold"));

  /** In the order that they are tried. Their weights are those that look like Fredoka's four. */
  static final List<Family> FALLBACKS =
      List.of(
          new Family(
              "fallback/Nunito_",
              List.of("500Medium", "700Bold", "800ExtraBold", "900Black"),
              new int[][] {{0x100, 0x36f}, {0x400, 0x52f}, {0x1e00, 0x1eff}, {0x2010, 0x2126}}),
          new Family(
              "fallback/MPLUSRounded1c_",
              List.of("500Medium", "500Medium", "800ExtraBold", "800ExtraBold"),
              new int[][] {
                {0x100, 0x52f},
                {0x1d00, 0x9fff},
                {0xf900, 0xfb06},
                {0xfe10, 0xfe4f},
                {0xff00, 0xffef},
                {0x20000, 0x2ffff}
              }));

  private static final FontFile ON_ITS_WAY = new FontFile(ByteBuffer.wrap(new byte[0]));
  private static final Map<String, FontFile> LOADED = new ConcurrentHashMap<>();

  private final String[] files;
  private final int[][] ranges;

  private Family(String prefix, List<String> weights, int[]... ranges) {
    files = new String[weights.size()];
    for (int i = 0; i < files.length; i++) {
      files[i] = prefix + weights.get(i) + ".ttf";
    }
    this.ranges = ranges;
  }

  /** Whether a character is worth reading a file for. */
  boolean mayHave(int point) {
    for (int[] range : ranges) {
      if (point >= range[0] && point <= range[1]) {
        return true;
      }
    }
    return false;
  }

  List<String> files() {
    return List.of(files);
  }

  /**
   * The file for the first to the fourth weight. Only in a browser can it be null, if it could not
   * be fetched; or have no glyphs, while it is on its way.
   */
  @Nullable FontFile file(int weight) {
    FontFile file = LOADED.get(files[weight]);
    if (file == null) {
      try (InputStream in = Family.class.getResourceAsStream(files[weight])) {
        if (in == null) {
          return null;
        }
        byte[] bytes = in.readAllBytes();
        if (bytes.length == 0) {
          return ON_ITS_WAY;
        }
        file = new FontFile(ByteBuffer.wrap(bytes));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      FontFile earlier = LOADED.putIfAbsent(files[weight], file);
      return earlier == null ? file : earlier;
    }
    return file;
  }
}
