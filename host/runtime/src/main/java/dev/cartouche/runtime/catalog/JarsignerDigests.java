package dev.cartouche.runtime.catalog;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarInputStream;

/**
 * Holds a jar to the digests that {@code jarsigner} left in it. They prove nothing of who made it.
 */
final class JarsignerDigests {
  private JarsignerDigests() {}

  static boolean isSignature(String path) {
    return path.regionMatches(true, 0, "META-INF/", 0, 9)
        && path.regionMatches(true, path.length() - 3, ".SF", 0, 3);
  }

  static void verify(Path cartridge) throws IOException {
    try (JarFile jar = new JarFile(cartridge.toFile(), true)) {
      for (JarEntry entry : Collections.list(jar.entries())) {
        Archives.copy(jar, entry, OutputStream.nullOutputStream());
      }
    } catch (SecurityException e) {
      throw mismatch("It", e);
    }
  }

  static void verify(InputStream library, String subject) throws IOException {
    try (JarInputStream jar = new JarInputStream(library, true)) {
      while (jar.getNextJarEntry() != null) {
        jar.transferTo(OutputStream.nullOutputStream());
      }
    } catch (SecurityException e) {
      throw mismatch(subject, e);
    }
  }

  private static Refusal mismatch(String subject, SecurityException cause) {
    return new Refusal(
        subject
            + " has a jarsigner signature that no longer matches ("
            + SafeText.line(String.valueOf(cause.getMessage()), 120)
            + "): it was changed after signing, or a signed library was merged into it."
            + " Its author must sign it again, or leave out META-INF/*.SF, *.RSA, *.DSA and *.EC.");
  }
}
