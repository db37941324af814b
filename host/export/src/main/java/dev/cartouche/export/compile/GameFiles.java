package dev.cartouche.export.compile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.guest.modules.UnpackedCartridge;
import dev.cartouche.runtime.catalog.Manifest;
import dev.cartouche.runtime.text.Json;
import dev.cartouche.spi.Cartridge;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;

/** The files of an unpacked cartridge and of its libraries, as one class path. */
final class GameFiles {
  private static final Pattern NOT_READ =
      Pattern.compile(".*\\.class|META-INF/(MANIFEST\\.MF|(maven|versions)/.*)");

  private final Map<String, byte[]> files = new TreeMap<>();

  GameFiles(Path unpacked) {
    try {
      for (Path jar : UnpackedCartridge.filesIn(unpacked)) {
        add(jar);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Could not read " + unpacked, e);
    }
  }

  /** With the main class, {@link EntryClass#NAME}. */
  ClassPath classPath() {
    Map<String, byte[]> all = new HashMap<>(files);
    all.put(EntryClass.NAME + ".class", EntryClass.write(file(provider() + ".class")));
    return new ClassPath(all);
  }

  /**
   * What the game may read as it plays. The cover is large, so it goes only if a class names it.
   */
  Map<String, byte[]> resources() {
    Map<String, byte[]> resources = new TreeMap<>(files);
    resources.keySet().removeIf(NOT_READ.asMatchPredicate());
    String cover = cover();
    if (!isNamedByAClass(cover.substring(cover.lastIndexOf('/') + 1))) {
      resources.remove(cover);
    }
    return resources;
  }

  private String cover() {
    try {
      return Json.read(file(Manifest.PATH)).get("cover") instanceof String name ? name : "";
    } catch (Json.Malformed e) {
      throw new Refusal("Its manifest is not valid JSON.");
    }
  }

  private boolean isNamedByAClass(String name) {
    String bytes = new String(name.getBytes(UTF_8), ISO_8859_1);
    return files.entrySet().stream()
        .filter(file -> file.getKey().endsWith(".class"))
        .anyMatch(file -> new String(file.getValue(), ISO_8859_1).contains(bytes));
  }

  private String provider() {
    return ModuleDescriptor.read(ByteBuffer.wrap(file("module-info.class"))).provides().stream()
        .filter(provides -> provides.service().equals(Cartridge.class.getName()))
        .map(provides -> provides.providers().get(0).replace('.', '/'))
        .findFirst()
        .orElseThrow(() -> new Refusal("It provides no Cartridge."));
  }

  private byte[] file(String name) {
    byte[] file = files.get(name);
    if (file == null) {
      throw new Refusal("Its jar has no " + name + ".");
    }
    return file;
  }

  private void add(Path path) throws IOException {
    try (JarFile jar = new JarFile(path.toFile(), false, JarFile.OPEN_READ, Runtime.version())) {
      for (JarEntry entry : jar.versionedStream().toList()) {
        if (!entry.isDirectory() && !entry.getName().matches("(?i)META-INF/lib/.*\\.jar")) {
          try (InputStream in = jar.getInputStream(entry)) {
            files.putIfAbsent(entry.getName(), in.readAllBytes());
          }
        }
      }
    }
  }
}
