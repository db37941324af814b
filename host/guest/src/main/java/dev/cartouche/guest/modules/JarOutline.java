package dev.cartouche.guest.modules;

import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the module system needs to know of one jar.
 *
 * @param descriptor null for a plain jar
 * @param packages those that hold classes
 */
public record JarOutline(
    String module, @Nullable ModuleDescriptor descriptor, Set<String> packages) {
  public static final String DESCRIPTOR = "module-info.class";

  /** Outlines a jar that has no descriptor, from the paths in it. */
  public static JarOutline plain(String module, Collection<String> paths) {
    return new JarOutline(module, null, packagesOf(paths, ".class"));
  }

  /**
   * Outlines a module. Any of its folders counts as a package, since it may open one of resources.
   */
  public static JarOutline modular(byte[] descriptor, Collection<String> paths) {
    Set<String> packages = packagesOf(paths, "");
    packages.addAll(ModuleDescriptor.read(ByteBuffer.wrap(descriptor)).packages());
    ModuleDescriptor module = ModuleDescriptor.read(ByteBuffer.wrap(descriptor), () -> packages);
    return new JarOutline(module.name(), module, packagesOf(paths, ".class"));
  }

  public static boolean isModuleName(String name) {
    try {
      return ModuleDescriptor.newAutomaticModule(name).build().isAutomatic();
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  private static Set<String> packagesOf(Collection<String> paths, String ending) {
    Set<String> packages = new HashSet<>();
    for (String path : paths) {
      if (path.endsWith(ending) && !path.endsWith("/")) {
        packages.add(Packages.of(path));
      }
    }
    packages.removeIf(name -> !Packages.isLegal(name));
    return packages;
  }
}
