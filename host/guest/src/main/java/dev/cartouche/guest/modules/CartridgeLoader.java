package dev.cartouche.guest.modules;

import dev.cartouche.spi.Cartridge;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.SecureClassLoader;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Loads one of a cartridge's modules, or all of its plain jars as a class path would. Any of these
 * loaders finds any of the cartridge's classes and resources by name, as libraries expect.
 */
final class CartridgeLoader extends SecureClassLoader {
  static {
    registerAsParallelCapable();
  }

  private final UnpackedCartridge cartridge;
  private final @Nullable ZipFile checked;
  private final Map<String, CartridgeLoader> byModule;

  private CartridgeLoader(
      UnpackedCartridge cartridge,
      @Nullable ZipFile checked,
      Map<String, CartridgeLoader> byModule) {
    super(getPlatformClassLoader());
    this.cartridge = cartridge;
    this.checked = checked;
    this.byModule = byModule;
  }

  /**
   * A loader for each module's name.
   *
   * @param checked if given, the only source of class files
   */
  static Map<String, CartridgeLoader> allFor(
      UnpackedCartridge cartridge, @Nullable ZipFile checked) {
    Map<String, CartridgeLoader> byModule = new HashMap<>();
    CartridgeLoader plain = new CartridgeLoader(cartridge, checked, byModule);
    for (ModuleJar jar : cartridge.jars()) {
      byModule.put(
          jar.descriptor().name(),
          jar.descriptor().isAutomatic()
              ? plain
              : new CartridgeLoader(cartridge, checked, byModule));
    }
    return byModule;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      String path = name.replace('.', '/') + ".class";
      List<ModuleJar> holders = cartridge.holdersOf(path);
      for (ModuleJar holder : holders) {
        if (owns(holder)) {
          return define(name, path, holder);
        }
      }
      return holders.isEmpty() ? fromJdkOrSpi(name) : loaderOf(holders.get(0)).loadClass(name);
    }
  }

  @Override
  protected @Nullable Class<?> findClass(String module, String name) {
    try {
      return loadClass(name);
    } catch (ClassNotFoundException e) {
      return null;
    }
  }

  /** A module sees its own resources, and a plain jar everyone's. */
  @Override
  protected @Nullable URL findResource(@Nullable String module, String name) {
    List<ModuleJar> named =
        cartridge.jars().stream().filter(jar -> jar.descriptor().name().equals(module)).toList();
    boolean plain = named.stream().allMatch(jar -> jar.descriptor().isAutomatic());
    return search(
            plain ? Stream.concat(named.stream(), cartridge.jars().stream()) : named.stream(), name)
        .findFirst()
        .orElse(null);
  }

  @Override
  protected @Nullable URL findResource(String name) {
    return findResource(null, name);
  }

  @Override
  protected Enumeration<URL> findResources(String name) {
    return Collections.enumeration(search(cartridge.jars().stream(), name).toList());
  }

  private boolean owns(ModuleJar jar) {
    return equals(loaderOf(jar));
  }

  private CartridgeLoader loaderOf(ModuleJar jar) {
    return byModule.getOrDefault(jar.descriptor().name(), this);
  }

  private Class<?> define(String name, String path, ModuleJar holder)
      throws ClassNotFoundException {
    ZipFile source = checked == null ? holder.file() : checked;
    ZipEntry entry = source.getEntry(path);
    if (entry == null) {
      throw new ClassNotFoundException(name + " was not checked for the sandbox");
    }
    try (InputStream in = source.getInputStream(entry)) {
      byte[] bytes = in.readAllBytes();
      return defineClass(
          name,
          bytes,
          0,
          bytes.length,
          new CodeSource(urlOf(holder.location().orElseThrow()), (CodeSigner[]) null));
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  /** The platform's loader hands out every module of this process, the guest's own among them. */
  private Class<?> fromJdkOrSpi(String name) throws ClassNotFoundException {
    Class<?> found = getParent().loadClass(name);
    Module module = found.getModule();
    if (getSystemClassLoader().equals(found.getClassLoader())
        && !module.equals(Cartridge.class.getModule())
        && !module.getName().startsWith("jdk.")) {
      throw new ClassNotFoundException(name);
    }
    return found;
  }

  private static Stream<URL> search(Stream<ModuleJar> jars, String name) {
    return jars.flatMap(jar -> jar.find(name).stream()).map(CartridgeLoader::urlOf);
  }

  private static URL urlOf(URI address) {
    try {
      return address.toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }
}
