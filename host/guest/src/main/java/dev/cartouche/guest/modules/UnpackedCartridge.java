package dev.cartouche.guest.modules;

import dev.cartouche.spi.Cartridge;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/**
 * The folder that a guest loads: a cartridge's jar, its libraries, and what the sandbox checked.
 */
public final class UnpackedCartridge implements Closeable {
  public static final String JAR = "cartridge.jar";

  /** A folder of jars named {@code MODULE-N.jar}, where N gives their order. */
  public static final String LIBRARIES = "lib";

  /** A zip of the only classes that a sandboxed guest defines. */
  public static final String CHECKED = "checked.zip";

  private static final String SERVICES = "META-INF/services/";
  private static final int LARGEST_METADATA = 1 << 20;

  private final List<JarFile> files = new ArrayList<>();
  private final List<ModuleJar> jars = new ArrayList<>();

  private UnpackedCartridge() {}

  public static UnpackedCartridge open(Path folder) throws IOException {
    UnpackedCartridge cartridge = new UnpackedCartridge();
    try {
      cartridge.read(folder);
      return cartridge;
    } catch (IOException | RuntimeException e) {
      cartridge.close();
      throw e;
    }
  }

  /** The cartridge's jar, then its libraries in order. */
  public static List<Path> filesIn(Path folder) throws IOException {
    List<Path> files = new ArrayList<>(List.of(folder.resolve(JAR)));
    if (Files.isDirectory(folder.resolve(LIBRARIES))) {
      try (Stream<Path> libraries = Files.list(folder.resolve(LIBRARIES))) {
        libraries
            .filter(file -> file.getFileName().toString().matches("[^-]+-[0-9]+\\.jar"))
            .sorted(Comparator.comparing(UnpackedCartridge::numberOf))
            .forEach(files::add);
      }
    }
    return files;
  }

  /** The cartridge's own comes first. */
  public List<ModuleJar> jars() {
    return jars;
  }

  /** The jars that have a class file, the one that others should use first. */
  public List<ModuleJar> holdersOf(String path) {
    String inPackage = Packages.of(path);
    List<ModuleJar> holders = new ArrayList<>();
    for (ModuleJar jar : jars) {
      // As on a class path, a plain jar cannot replace a part of the JDK.
      if (jar.file().getJarEntry(path) != null
          && (jar.descriptor().packages().contains(inPackage) || !Packages.isTheJdks(inPackage))) {
        holders.add(jar);
      }
    }
    if (holders.size() > 1) {
      holders.sort(
          Comparator.comparing(
              jar ->
                  jar.descriptor().exports().stream()
                      .noneMatch(to -> to.source().equals(inPackage))));
    }
    return holders;
  }

  @Override
  public void close() throws IOException {
    for (JarFile file : files) {
      file.close();
    }
  }

  private void read(Path folder) throws IOException {
    List<JarOutline> outlines = new ArrayList<>();
    Map<String, Set<String>> providers = new HashMap<>();
    for (Path path : filesIn(folder)) {
      // Signatures were verified when the jar was listed.
      JarFile file = new JarFile(path.toFile(), false, JarFile.OPEN_READ, Runtime.version());
      files.add(file);
      List<String> paths = file.versionedStream().map(JarEntry::getName).toList();
      JarOutline outline =
          paths.contains(JarOutline.DESCRIPTOR)
              ? JarOutline.modular(metadata(file, JarOutline.DESCRIPTOR), paths)
              : JarOutline.plain(nameOf(file, path), paths);
      // A copy of the SPI would make the game's types strangers to the host's.
      if (outline.module().equals(Cartridge.class.getPackageName())) {
        files.remove(files.size() - 1).close();
        continue;
      }
      outlines.add(outline);
      if (outline.descriptor() == null) {
        readServices(file, paths, providers);
      }
    }
    providers.values().forEach(classes -> classes.removeIf(this::isStale));
    List<ModuleDescriptor> modules = ModulePlan.of(outlines, providers);
    for (int i = 0; i < modules.size(); i++) {
      jars.add(new ModuleJar(modules.get(i), files.get(i)));
    }
  }

  private boolean isStale(String provider) {
    String path = provider.replace('.', '/') + ".class";
    return !Packages.isLegal(provider)
        || files.stream().allMatch(file -> file.getJarEntry(path) == null);
  }

  private static void readServices(
      JarFile file, List<String> paths, Map<String, Set<String>> providers) throws IOException {
    for (String path : paths) {
      if (path.startsWith(SERVICES) && !path.endsWith("/")) {
        new String(metadata(file, path), StandardCharsets.UTF_8)
            .lines()
            .map(line -> line.replaceFirst("#.*", "").strip())
            .forEach(
                providers.computeIfAbsent(
                        path.substring(SERVICES.length()), service -> new LinkedHashSet<>())
                    ::add);
      }
    }
  }

  private static String nameOf(JarFile file, Path path) throws IOException {
    Manifest manifest = file.getManifest();
    String declared =
        manifest == null ? null : manifest.getMainAttributes().getValue("Automatic-Module-Name");
    return declared != null && JarOutline.isModuleName(declared)
        ? declared
        : path.getFileName().toString().replaceFirst("-.*", "");
  }

  private static int numberOf(Path library) {
    return Integer.parseInt(library.getFileName().toString().replaceAll(".*-|\\.jar", ""));
  }

  private static byte[] metadata(JarFile file, String path) throws IOException {
    try (InputStream in = file.getInputStream(file.getJarEntry(path))) {
      return in.readNBytes(LARGEST_METADATA);
    }
  }
}
