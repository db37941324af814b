package dev.cartouche.runtime.catalog;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A jar under a cartridge's {@code META-INF/lib}.
 *
 * @param descriptor null for a plain jar
 */
record NestedLibrary(
    String file, String module, @Nullable ModuleDescriptor descriptor, Set<String> packages) {
  private static final String FOLDER = "META-INF/lib/";
  private static final Pattern VERSION = Pattern.compile("-\\d+(\\.|$)");

  /** The entries of a cartridge that are libraries. */
  static List<? extends ZipEntry> entriesOf(ZipFile cartridge) {
    return cartridge.stream()
        .filter(entry -> entry.getName().startsWith(FOLDER) && Archives.isJar(entry.getName()))
        .toList();
  }

  /** Reads libraries where they lie, so that nothing is written for a jar that is then refused. */
  static List<NestedLibrary> readAll(ZipFile cartridge) throws IOException {
    List<NestedLibrary> libraries = new ArrayList<>();
    Reader reader = new Reader();
    for (ZipEntry entry : entriesOf(cartridge)) {
      try (ZipInputStream in =
          new ZipInputStream(
              new BufferedInputStream(cartridge.getInputStream(entry), 1 << 16),
              Archives.OLD_NAMES)) {
        libraries.add(reader.read(entry.getName(), in));
      }
    }
    return libraries;
  }

  /**
   * The module name that the JDK would take from a plain jar's file name, mended where the JDK
   * would refuse it, as for a Java keyword.
   */
  static String nameFromFile(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1, path.length() - ".jar".length());
    Matcher version = VERSION.matcher(name);
    List<String> parts = new ArrayList<>();
    for (String part :
        (version.find() ? name.substring(0, version.start()) : name).split("[^A-Za-z0-9]+", -1)) {
      if (!part.isEmpty()) {
        parts.add(isModuleName(part) ? part : "x" + part);
      }
    }
    return parts.isEmpty() ? "library" : String.join(".", parts);
  }

  private static boolean isModuleName(String name) {
    try {
      return ModuleDescriptor.newAutomaticModule(name).build().isAutomatic();
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  /** Shares the limit on unpacked size among all of a cartridge's libraries. */
  private static final class Reader {
    private long room = Archives.LARGEST_UNPACKED;

    NestedLibrary read(String path, ZipInputStream in) throws IOException {
      String file = SafeText.line(path.substring(FOLDER.length()), 80);
      ClassFiles classes = new ClassFiles();
      String declaredName = null;
      ZipEntry entry = in.getNextEntry();
      if (entry == null) {
        throw new Refusal(
            "Its library "
                + file
                + " is empty or damaged. Ask its author for a corrected version.");
      }
      for (; entry != null; entry = in.getNextEntry()) {
        if (ClassFiles.counts(entry.getName())) {
          classes.add(entry.getName(), in);
        } else if (entry.getName().equals(JarFile.MANIFEST_NAME)) {
          declaredName =
              new java.util.jar.Manifest(new ByteArrayInputStream(in.readNBytes(1 << 20)))
                  .getMainAttributes()
                  .getValue("Automatic-Module-Name");
        }
        room -= in.skip(room);
        if (room <= 0) {
          throw Archives.tooLarge();
        }
      }
      classes.checkJava("Its library " + file);
      ModuleDescriptor descriptor =
          classes.hasDescriptor() ? classes.descriptor("Its library " + file) : null;
      String module =
          descriptor != null
              ? descriptor.name()
              : declaredName != null ? declaredName : nameFromFile(path);
      return new NestedLibrary(file, module, descriptor, classes.packages());
    }
  }
}
