package dev.cartouche.runtime.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cartouche.core.font.Typeface;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.store.FileRefusal;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Font;
import dev.cartouche.spi.TextStyle;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The texts in a jar's {@code messages/} folder, and every typeface that they could be drawn in.
 * Random play is in one language, so it never meets the rest.
 */
record JarMessages(List<String> texts, List<Typeface> faces) {
  private static final int LARGEST_IN_ALL = 64 << 20;

  static JarMessages of(Jar jar) {
    List<String> texts = new ArrayList<>();
    List<Typeface> faces = new ArrayList<>(List.of(Typeface.ofWeight(400)));
    int room = LARGEST_IN_ALL;
    try (ZipFile zip = new ZipFile(jar.file().toFile())) {
      for (ZipEntry entry :
          zip.stream().filter(each -> isMessages(each) || isFont(each)).toList()) {
        try (InputStream in = zip.getInputStream(entry)) {
          byte[] bytes = in.readNBytes(room);
          room -= bytes.length;
          if (isFont(entry)) {
            faces.add(Typeface.of(TextStyle.of(16, Color.BLACK).font(Font.of(bytes))));
          } else {
            texts.addAll(textsOf(bytes));
          }
        } catch (IllegalArgumentException malformed) {
          // The game is told what is wrong with such a file, if it ever reads it.
        }
      }
    } catch (IOException e) {
      throw new FileRefusal("Could not read " + jar.file(), e);
    }
    return new JarMessages(texts, faces);
  }

  private static boolean isMessages(ZipEntry entry) {
    return entry.getName().startsWith("messages/") && entry.getName().endsWith(".properties");
  }

  private static boolean isFont(ZipEntry entry) {
    return entry.getName().toLowerCase(Locale.ROOT).matches(".*\\.[ot]tf");
  }

  private static List<String> textsOf(byte[] file) throws IOException {
    Properties messages = new Properties();
    messages.load(new StringReader(new String(file, UTF_8).replace("\ufeff", "")));
    return new TreeSet<>(messages.stringPropertyNames())
        .stream().map(messages::getProperty).toList();
  }
}
