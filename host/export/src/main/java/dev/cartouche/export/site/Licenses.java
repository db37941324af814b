package dev.cartouche.export.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cartouche.runtime.catalog.Archives;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The texts in a site's {@code licenses/}. */
final class Licenses {
  private static final List<String> TEXTS =
      List.of("NOTICE", "Apache-2.0", "BSD-3-Clause", "LGPL-2.0", "MIT", "MXParser", "Unicode");

  private Licenses() {}

  /** Those of the console and of all that is compiled into the programs. */
  static Map<String, byte[]> ofTheHost() {
    Map<String, byte[]> texts = new TreeMap<>();
    TEXTS.forEach(name -> texts.put(name + ".txt", HostJars.resource("licenses/" + name + ".txt")));
    texts.put("Cartouche.txt", HostJars.resource("licenses/LICENSE"));
    texts.put("Fredoka.txt", HostJars.resource("/dev/cartouche/core/font/OFL.txt"));
    for (String name : List.of("Nunito.txt", "MPLUSRounded1c.txt")) {
      texts.put(name, HostJars.resource("/" + FallbackFonts.FOLDER + name));
    }
    return texts;
  }

  /**
   * All that a jar has in {@code META-INF/licenses/}, as one text, so that it names no file here.
   */
  static byte[] inJar(Path file) throws IOException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    try (ZipFile jar = Archives.open(file)) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().startsWith("META-INF/licenses/") && !entry.isDirectory()) {
          text.writeBytes(("==== " + entry.getName() + "\n\n").getBytes(UTF_8));
          Archives.copy(jar, entry, text);
          text.write('\n');
        }
      }
    }
    return text.toByteArray();
  }
}
