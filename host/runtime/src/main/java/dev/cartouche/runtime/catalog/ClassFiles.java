package dev.cartouche.runtime.catalog;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.guest.modules.JarOutline;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.InvalidModuleDescriptorException;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;

/** What a jar's entries say about it, gathered one at a time and in any order. */
final class ClassFiles {
  private static final String VERSIONED = "META-INF/versions/";
  private static final int HEADER_BYTES = 8;
  private static final int LARGEST_METADATA = 1 << 20;
  private static final int VERSION_OF_JAVA_0 = 44;
  private static final int PREVIEW = 0xffff;

  /** An entry as it is stored, with a class file's header or all of a descriptor. */
  private record Stored(String path, ByteBuffer start) {}

  private final String subject;

  /** By the Java release that they are for, which is 0 at the top of the jar, and then by name. */
  private final TreeMap<Integer, Map<String, Stored>> releases = new TreeMap<>();

  private Attributes manifest = new Attributes();
  private boolean signed;

  /** Opens an entry, which most of them never need. */
  interface Content {
    byte[] read(int most) throws IOException;
  }

  /**
   * Begins with no entries.
   *
   * @param subject how a refusal names the jar, such as "It"
   */
  ClassFiles(String subject) {
    this.subject = subject;
  }

  void add(String path, Content content) throws IOException {
    int release = releaseOf(path);
    String name = release == 0 ? path : path.substring(path.indexOf('/', VERSIONED.length()) + 1);
    byte[] start = {};
    if (path.equalsIgnoreCase(JarFile.MANIFEST_NAME)) {
      readManifest(content.read(LARGEST_METADATA));
    } else if (name.endsWith(".class")) {
      start = content.read(name.equals(JarOutline.DESCRIPTOR) ? LARGEST_METADATA : HEADER_BYTES);
    } else {
      signed |= JarsignerDigests.isSignature(path);
    }
    releases
        .computeIfAbsent(release, any -> new HashMap<>())
        .put(name, new Stored(path, ByteBuffer.wrap(start)));
  }

  boolean isSigned() {
    return signed;
  }

  /** The name that a plain jar gives its module, if it gives a valid one. */
  Optional<String> declaredName() {
    return Optional.ofNullable(manifest.getValue("Automatic-Module-Name"))
        .filter(JarOutline::isModuleName);
  }

  boolean has(String name) {
    return inUse().containsKey(name);
  }

  /** Where the descriptor is that Java uses. */
  Optional<String> descriptorPath() {
    return Optional.ofNullable(inUse().get(JarOutline.DESCRIPTOR)).map(Stored::path);
  }

  /** Whether there is a descriptor anywhere, used or not. */
  boolean hasAnyDescriptor() {
    return releases.values().stream()
        .anyMatch(entries -> entries.containsKey(JarOutline.DESCRIPTOR));
  }

  /**
   * The jar as this Java sees it.
   *
   * @throws Refusal if it cannot load the classes or read the descriptor
   */
  JarOutline outline(String nameIfPlain) {
    Map<String, Stored> entries = inUse();
    checkJava(entries.values());
    Stored descriptor = entries.get(JarOutline.DESCRIPTOR);
    try {
      return descriptor == null
          ? JarOutline.plain(nameIfPlain, entries.keySet())
          : JarOutline.modular(descriptor.start().array(), entries.keySet());
    } catch (InvalidModuleDescriptorException | UncheckedIOException | IllegalStateException e) {
      throw new Refusal(
          subject
              + " has a damaged module descriptor ("
              + SafeText.line(String.valueOf(e.getMessage()), 120)
              + "). Ask its author for a corrected version.");
    }
  }

  /** Versioned entries count only if the manifest says so. */
  private Map<String, Stored> inUse() {
    int newest =
        Boolean.parseBoolean(manifest.getValue(Attributes.Name.MULTI_RELEASE))
            ? Runtime.version().feature()
            : 0;
    if (newest == 0) {
      return releases.getOrDefault(0, Map.of());
    }
    Map<String, Stored> entries = new HashMap<>();
    releases.headMap(newest, true).values().forEach(entries::putAll);
    return entries;
  }

  private void readManifest(byte[] bytes) {
    try {
      // A signed jar's goes on to list every entry, and may have been cut short here.
      String main = new String(bytes, ISO_8859_1).split("\r?\n\r?\n", 2)[0] + "\n";
      manifest =
          new java.util.jar.Manifest(new ByteArrayInputStream(main.getBytes(ISO_8859_1)))
              .getMainAttributes();
    } catch (IOException e) {
      // As for the JDK, a damaged manifest only means that there is nothing in it.
    }
  }

  private void checkJava(Collection<Stored> entries) {
    int javaNeeded = 0;
    boolean preview = false;
    for (Stored entry : entries) {
      ByteBuffer header = entry.start();
      if (header.limit() >= HEADER_BYTES && header.getInt(0) == 0xCAFEBABE) {
        javaNeeded = Math.max(javaNeeded, header.getChar(6) - VERSION_OF_JAVA_0);
        preview |= header.getChar(4) == PREVIEW;
      }
    }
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

  /**
   * The Java release that an entry of a multi-release jar is for: 0 if any, the largest number if
   * none.
   */
  private static int releaseOf(String path) {
    if (!path.startsWith(VERSIONED)) {
      return 0;
    }
    try {
      int release =
          Integer.parseInt(path, VERSIONED.length(), path.indexOf('/', VERSIONED.length()), 10);
      return release < 8 ? Integer.MAX_VALUE : release;
    } catch (NumberFormatException | IndexOutOfBoundsException e) {
      return Integer.MAX_VALUE;
    }
  }
}
