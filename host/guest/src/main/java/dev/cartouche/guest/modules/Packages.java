package dev.cartouche.guest.modules;

import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.util.HashSet;
import java.util.Set;

/** Questions about package names. */
public final class Packages {
  private static final class Jdk {
    static final Set<String> PACKAGES = new HashSet<>();

    static {
      for (ModuleReference module : ModuleFinder.ofSystem().findAll()) {
        PACKAGES.addAll(module.descriptor().packages());
      }
    }
  }

  private Packages() {}

  /** The package of a path in a jar, which is empty at the top. */
  public static String of(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('/'))).replace('/', '.');
  }

  public static boolean isTheJdks(String name) {
    return (name + ".").startsWith("java.") || Jdk.PACKAGES.contains(name);
  }

  /** Whether a cartridge's module could hold a package of this name. */
  static boolean isLegal(String name) {
    try {
      ModuleDescriptor.newModule("any").packages(Set.of(name));
      return !(name + ".").startsWith("java.");
    } catch (IllegalArgumentException e) {
      return false;
    }
  }
}
