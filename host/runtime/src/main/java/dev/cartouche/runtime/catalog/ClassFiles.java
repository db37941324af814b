package dev.cartouche.runtime.catalog;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.InvalidModuleDescriptorException;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a jar's class files say about it, gathered an entry at a time. */
final class ClassFiles {
  private static final String DESCRIPTOR = "module-info.class";
  private static final String VERSIONED = "META-INF/versions/";
  private static final int HEADER_BYTES = 8;
  private static final int LARGEST_DESCRIPTOR = 1 << 20;
  private static final int VERSION_OF_JAVA_0 = 44;
  private static final int PREVIEW = 0xffff;

  private final Set<String> packages = new HashSet<>();
  private byte @Nullable [] descriptor;
  private int descriptorRelease;
  private int javaNeeded;
  private boolean preview;

  /** Whether {@link #add} wants an entry: a class that this Java would use. */
  static boolean counts(String path) {
    return path.endsWith(".class") && releaseOf(path) <= Runtime.version().feature();
  }

  void add(String path, InputStream content) throws IOException {
    int release = releaseOf(path);
    String name = release == 0 ? path : path.substring(path.indexOf('/', VERSIONED.length()) + 1);
    boolean isDescriptor = name.equals(DESCRIPTOR);
    byte[] bytes = content.readNBytes(isDescriptor ? LARGEST_DESCRIPTOR : HEADER_BYTES);
    if (isDescriptor && release >= descriptorRelease) {
      descriptor = bytes;
      descriptorRelease = release;
    } else if (name.contains("/") && !name.startsWith("META-INF/")) {
      packages.add(name.substring(0, name.lastIndexOf('/')).replace('/', '.'));
    }
    ByteBuffer header = ByteBuffer.wrap(bytes);
    if (bytes.length >= HEADER_BYTES && header.getInt(0) == 0xCAFEBABE) {
      javaNeeded = Math.max(javaNeeded, header.getChar(6) - VERSION_OF_JAVA_0);
      preview |= header.getChar(4) == PREVIEW;
    }
  }

  Set<String> packages() {
    return packages;
  }

  boolean hasDescriptor() {
    return descriptor != null;
  }

  /**
   * Checks that this Java can load the classes.
   *
   * @param subject how a refusal names the jar, such as "It"
   */
  void checkJava(String subject) {
    int here = Runtime.version().feature();
    if (javaNeeded > here) {
      throw new Refusal(
          subject
              + " needs Java "
              + javaNeeded
              + ", and this is Java "
              + here
              + ". Run Cartouche on a newer Java, or ask its author for a build for Java "
              + here
              + ".");
    }
    if (preview) {
      throw new Refusal(
          subject
              + " uses Java's preview features. Its author must build it without --enable-preview.");
    }
  }

  ModuleDescriptor descriptor(String subject) {
    try {
      return ModuleDescriptor.read(ByteBuffer.wrap(Objects.requireNonNull(descriptor)));
    } catch (InvalidModuleDescriptorException | UncheckedIOException | IllegalStateException e) {
      throw new Refusal(
          subject
              + " has a damaged module descriptor ("
              + SafeText.line(String.valueOf(e.getMessage()), 120)
              + "). Ask its author for a corrected version.");
    }
  }

  /** The Java release that an entry of a multi-release jar is for, or 0. */
  private static int releaseOf(String path) {
    if (!path.startsWith(VERSIONED)) {
      return 0;
    }
    try {
      return Math.max(
          1, Integer.parseInt(path, VERSIONED.length(), path.indexOf('/', VERSIONED.length()), 10));
    } catch (NumberFormatException | IndexOutOfBoundsException e) {
      return Integer.MAX_VALUE;
    }
  }
}
