package dev.cartouche.guest.modules;

import dev.cartouche.core.media.SoundDecoder;
import dev.cartouche.core.play.FileAssets;
import dev.cartouche.guest.media.ImageDecoder;
import dev.cartouche.spi.Assets;
import java.io.IOException;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A cartridge and its own libraries, as a module layer over the JDK and the SPI. */
public final class CartridgeLayer {
  private final Path jar;
  private final @Nullable ZipFile checked;
  private final Module module;

  /**
   * Defines the layer, which runs none of its code.
   *
   * @param sandboxed whether it may hold only the classes that the host has checked
   */
  public CartridgeLayer(Path folder, boolean sandboxed) throws IOException {
    jar = folder.resolve(UnpackedCartridge.JAR);
    checked = sandboxed ? new ZipFile(folder.resolve(UnpackedCartridge.CHECKED).toFile()) : null;
    UnpackedCartridge cartridge = UnpackedCartridge.open(folder);
    Map<String, CartridgeLoader> loaders = CartridgeLoader.allFor(cartridge, checked);
    Configuration graph =
        ModuleLayer.boot()
            .configuration()
            .resolve(ModulePlan.finder(cartridge.jars()), ModuleFinder.of(), loaders.keySet());
    ModuleLayer.Controller controller =
        ModuleLayer.defineModules(graph, List.of(ModuleLayer.boot()), loaders::get);
    // A class whose package no module has claimed is in its loader's unnamed module.
    for (Module reader : controller.layer().modules()) {
      for (ClassLoader loader : loaders.values()) {
        controller.addReads(reader, loader.getUnnamedModule());
      }
    }
    module =
        controller.layer().findModule(cartridge.jars().get(0).descriptor().name()).orElseThrow();
  }

  public ClassLoader loader() {
    return module.getClassLoader();
  }

  /** The class files of a sandboxed cartridge. */
  public List<? extends ZipEntry> checkedClasses() {
    return checked == null
        ? List.of()
        : checked.stream().filter(entry -> entry.getName().endsWith(".class")).toList();
  }

  /** The cartridge's own provider of a service; those of its libraries and the JDK do not count. */
  public <S> Optional<S> provider(Class<S> service) {
    // Libraries expect to find the program that uses them there.
    Thread.currentThread().setContextClassLoader(loader());
    return ServiceLoader.load(module.getLayer(), service).stream()
        // A provider() method may return the interface itself, which hides whose it is. The
        // cartridge's layer is searched first, and nothing in the JDK provides that way.
        .filter(found -> found.type().getModule().equals(module) || found.type().equals(service))
        .findFirst()
        .map(ServiceLoader.Provider::get);
  }

  /** Read from the jar itself, so that the module need not open its packages. */
  public Assets assets() throws IOException {
    ZipFile files = new ZipFile(jar.toFile());
    return new FileAssets(
        path -> {
          ZipEntry entry = files.getEntry(path);
          return entry == null || entry.isDirectory() ? null : files.getInputStream(entry);
        },
        ImageDecoder::decode,
        SoundDecoder::decode);
  }
}
