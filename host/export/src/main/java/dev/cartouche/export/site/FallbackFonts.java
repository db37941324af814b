package dev.cartouche.export.site;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cartouche.core.font.Typeface;
import dev.cartouche.runtime.catalog.Archives;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;

/** What a site needs to know of the fallback typefaces, which are fetched only when needed. */
final class FallbackFonts {
  static final String PACKAGE = "dev/cartouche/core/font/";

  /** Their class-path folder. In the fonts' pack, a file of this name has their site's folder. */
  static final String FOLDER = PACKAGE + "fallback/";

  private static final List<String> FOR_MEASURING =
      List.of("GPOS", "cmap", "head", "hhea", "hmtx", "maxp");
  private static final Pattern ESCAPE = Pattern.compile("\\\\u(\\p{XDigit}{4})");
  private static final int LARGEST_TEXT = 16 << 20;
  private static final int STRING_CONSTANT = 8;

  private FallbackFonts() {}

  /** A font without its outlines. A worker must stand still while it fetches this. */
  static byte[] metrics(byte[] font) {
    ByteBuffer in = ByteBuffer.wrap(font);
    ByteBuffer out = ByteBuffer.allocate(font.length);
    out.putInt(in.getInt(0)).putChar((char) FOR_MEASURING.size()).position(12);
    int end = 12 + 16 * FOR_MEASURING.size();
    for (int entry = 12; entry < 12 + 16 * in.getChar(4); entry += 16) {
      if (FOR_MEASURING.contains(new String(font, entry, 4, US_ASCII))) {
        int length = in.getInt(entry + 12);
        out.put(font, entry, 8).putInt(end).putInt(length);
        out.put(end, font, in.getInt(entry + 8), length);
        end += length;
      }
    }
    return Arrays.copyOf(out.array(), end);
  }

  /** The class-path names of those that a jar's own strings and UTF-8 files have characters of. */
  static Set<String> foreseenIn(Path file) throws IOException {
    Set<String> names = new TreeSet<>();
    try (ZipFile jar = Archives.open(file)) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        String name = entry.getName();
        boolean shown = !name.startsWith("META-INF/licenses/") && entry.getSize() <= LARGEST_TEXT;
        byte[] content = shown ? Archives.read(jar, name, LARGEST_TEXT) : null;
        if (content != null) {
          String text = name.endsWith(".class") ? strings(content) : text(content);
          Typeface.fallbacksFor(text).forEach(font -> names.add(PACKAGE + font));
        }
      }
    }
    return names;
  }

  private static String strings(byte[] classFile) {
    StringBuilder text = new StringBuilder();
    try {
      ClassReader reader = new ClassReader(classFile);
      char[] buffer = new char[reader.getMaxStringLength()];
      for (int item = 1; item < reader.getItemCount(); item++) {
        int at = reader.getItem(item);
        if (at > 0 && reader.readByte(at - 1) == STRING_CONSTANT) {
          text.append(reader.readUTF8(at, buffer));
        }
      }
    } catch (RuntimeException damaged) {
      // The game compiled, so it never uses this class.
    }
    return text.toString();
  }

  /** With the escapes of JSON and properties undone; empty if it is not UTF-8. */
  private static String text(byte[] file) {
    try {
      return ESCAPE
          .matcher(UTF_8.newDecoder().decode(ByteBuffer.wrap(file)))
          .replaceAll(
              escape ->
                  Matcher.quoteReplacement(
                      Character.toString(Integer.parseInt(escape.group(1), 16))));
    } catch (CharacterCodingException binary) {
      return "";
    }
  }
}
