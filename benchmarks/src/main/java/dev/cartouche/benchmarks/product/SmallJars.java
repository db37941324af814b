package dev.cartouche.benchmarks.product;

import dev.cartouche.guest.Guest;
import dev.cartouche.spi.Cartridge;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.spi.ToolProvider;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes jars that are at once a cartridge, a PF4J plugin and an OSGi bundle. */
final class SmallJars {
  private static final String MODULE =
      """
      module small {
        requires dev.cartouche.spi;
        provides dev.cartouche.spi.Cartridge with small.Small;
      }
      """;
  private static final String PROVIDER =
      """
      package small;
      import dev.cartouche.spi.*;
      public class Small implements Cartridge {
        public Game start(Console console) { return frame -> {}; }
      }
      """;
  private static final String JAR_MANIFEST =
      """
      Manifest-Version: 1.0
      Plugin-Id: ID
      Plugin-Version: 1.0.0
      Bundle-ManifestVersion: 2
      Bundle-SymbolicName: ID
      Bundle-Version: 1.0.0
      """;
  private static final String CARTRIDGE_MANIFEST =
      """
      {"id": "ID", "name": "Game ID", "version": "1.0.0", "spi": "[1.0,2.0)"}
      """;

  private final Map<String, byte[]> classes = new TreeMap<>();

  SmallJars(Path work) throws IOException {
    int status =
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(
                System.err,
                System.err,
                "-proc:none",
                "--module-path=" + Guest.locationOf(Cartridge.class),
                "-d",
                work.toString(),
                Files.writeString(work.resolve("module-info.java"), MODULE).toString(),
                Files.writeString(work.resolve("Small.java"), PROVIDER).toString());
    if (status != 0) {
      throw new IOException("The small cartridge did not compile");
    }
    for (String name : List.of("module-info.class", "small/Small.class")) {
      classes.put(name, Files.readAllBytes(work.resolve(name)));
    }
  }

  void fill(Path folder, int count) throws IOException {
    for (int i = 0; i < count; i++) {
      String id = "game-" + i;
      Map<String, byte[]> entries = new LinkedHashMap<>();
      entries.put("META-INF/MANIFEST.MF", filled(JAR_MANIFEST, id));
      entries.put("META-INF/cartridge.json", filled(CARTRIDGE_MANIFEST, id));
      entries.putAll(classes);
      try (var jar = new ZipOutputStream(Files.newOutputStream(folder.resolve(id + ".jar")))) {
        for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
          jar.putNextEntry(new ZipEntry(entry.getKey()));
          jar.write(entry.getValue());
        }
      }
    }
  }

  private static byte[] filled(String template, String id) {
    return template.replace("ID", id).getBytes(StandardCharsets.UTF_8);
  }
}
