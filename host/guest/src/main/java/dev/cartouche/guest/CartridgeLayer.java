package dev.cartouche.guest;

import dev.cartouche.core.media.SoundDecoder;
import dev.cartouche.core.play.FileAssets;
import dev.cartouche.guest.media.ImageDecoder;
import dev.cartouche.spi.Assets;
import dev.cartouche.spi.Cartridge;
import java.io.IOException;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A cartridge and its own libraries, as a module layer over the JDK and the SPI. */
public final class CartridgeLayer {
  /** In an unpacked cartridge's folder, the copy of its jar. */
  public static final String JAR = "cartridge.jar";

  /** In an unpacked cartridge's folder, the folder of its libraries. */
  public static final String LIBRARIES = "lib";

  private final Path jar;
  private final Module module;

  /** Defines the layer, which runs none of its code. */
  CartridgeLayer(Path folder) {
    jar = folder.resolve(JAR);
    ModuleFinder own = ModuleFinder.of(jar);
    ModuleFinder all =
        withoutSpi(ModuleFinder.compose(own, ModuleFinder.of(folder.resolve(LIBRARIES))));
    Configuration graph =
        ModuleLayer.boot().configuration().resolve(all, ModuleFinder.of(), namesIn(all));
    ModuleLayer layer = define(graph);
    module = layer.findModule(namesIn(own).iterator().next()).orElseThrow();
  }

  ModuleLayer modules() {
    return module.getLayer();
  }

  /** The cartridge's own provider of a service; those of its libraries and the JDK do not count. */
  <S> Optional<S> provider(Class<S> service) {
    // Libraries expect to find the program that uses them there.
    Thread.currentThread().setContextClassLoader(module.getClassLoader());
    return ServiceLoader.load(module.getLayer(), service).stream()
        // A provider() method may return the interface itself, which hides whose it is. The
        // cartridge's layer is searched first, and nothing in the JDK provides that way.
        .filter(found -> found.type().getModule().equals(module) || found.type().equals(service))
        .findFirst()
        .map(ServiceLoader.Provider::get);
  }

  /** Read from the jar itself, so that the module need not open its packages. */
  Assets assets() throws IOException {
    ZipFile files = new ZipFile(jar.toFile());
    return new FileAssets(
        path -> {
          ZipEntry entry = files.getEntry(path);
          return entry == null || entry.isDirectory() ? null : files.getInputStream(entry);
        },
        ImageDecoder::decode,
        SoundDecoder::decode);
  }

  /** One loader lets libraries find each other by name, but not share even a folder's name. */
  private static ModuleLayer define(Configuration graph) {
    try {
      return ModuleLayer.boot().defineModulesWithOneLoader(graph, new JdkOnly());
    } catch (LayerInstantiationException samePackageTwice) {
      return ModuleLayer.boot().defineModulesWithManyLoaders(graph, new JdkOnly());
    }
  }

  private static Set<String> namesIn(ModuleFinder finder) {
    return finder.findAll().stream()
        .map(found -> found.descriptor().name())
        .collect(Collectors.toSet());
  }

  /** A copy of the SPI among the libraries would make the game's types strangers to the host's. */
  private static ModuleFinder withoutSpi(ModuleFinder finder) {
    String spi = Cartridge.class.getPackageName();
    List<ModuleReference> kept =
        finder.findAll().stream().filter(found -> !found.descriptor().name().equals(spi)).toList();
    return new ModuleFinder() {
      @Override
      public Optional<ModuleReference> find(String name) {
        return kept.stream().filter(found -> found.descriptor().name().equals(name)).findFirst();
      }

      @Override
      public Set<ModuleReference> findAll() {
        return Set.copyOf(kept);
      }
    };
  }

  /** The platform's loader would also hand out, by name, the guest's own classes. */
  private static final class JdkOnly extends ClassLoader {
    JdkOnly() {
      super(getPlatformClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      Class<?> found = super.loadClass(name, resolve);
      if (getSystemClassLoader().equals(found.getClassLoader())
          && !found.getModule().getName().startsWith("jdk.")) {
        throw new ClassNotFoundException(name);
      }
      return found;
    }
  }
}
