package dev.cartouche.runtime.catalog;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.guest.modules.JarOutline;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;

/**
 * A jar under a cartridge's {@code META-INF/lib}. It is read as a stream, by its local headers,
 * which is enough for advice; the sandbox checks the unpacked file that a guest loads.
 */
record NestedLibrary(String file, JarOutline outline) {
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
      libraries.add(reader.read(cartridge, entry));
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
        parts.add(JarOutline.isModuleName(part) ? part : "x" + part);
      }
    }
    return parts.isEmpty() ? "library" : String.join(".", parts);
  }

  /** Shares the limit on unpacked size among all of a cartridge's libraries. */
  private static final class Reader {
    private long room = Archives.LARGEST_UNPACKED;

    NestedLibrary read(ZipFile cartridge, ZipEntry library) throws IOException {
      String file = SafeText.line(library.getName().substring(FOLDER.length()), 80);
      String subject = "Its library " + file;
      ClassFiles classes = new ClassFiles(subject);
      try (ZipInputStream in =
          new ZipInputStream(new BufferedInputStream(cartridge.getInputStream(library), 1 << 16))) {
        ZipEntry entry = in.getNextEntry();
        if (entry == null) {
          throw new Refusal(
              subject + " is empty or damaged. Ask its author for a corrected version.");
        }
        for (; entry != null; entry = in.getNextEntry()) {
          classes.add(entry.getName(), in::readNBytes);
          room -= in.skip(room);
          if (room <= 0) {
            throw Archives.tooLarge();
          }
        }
      } catch (IllegalArgumentException notUtf8) {
        throw new Refusal(
            subject
                + " has a file name that is not UTF-8. Its author must pack it again with the jar tool.");
      }
      if (classes.isSigned()) {
        JarsignerDigests.verify(cartridge.getInputStream(library), subject);
      }
      return new NestedLibrary(
          file,
          classes.outline(classes.declaredName().orElseGet(() -> nameFromFile(library.getName()))));
    }
  }
}
