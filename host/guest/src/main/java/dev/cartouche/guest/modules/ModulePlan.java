package dev.cartouche.guest.modules;

import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Gives each of a cartridge's jars a descriptor. The JDK's own for a plain jar would forbid what a
 * class path allows: shared packages, classes in no package, and stale service files.
 */
public final class ModulePlan {
  private ModulePlan() {}

  /**
   * One descriptor for each jar, in order. A package of a plain jar goes to the first that has it.
   *
   * @param providers the classes that plain jars offer, by service
   */
  public static List<ModuleDescriptor> of(
      List<JarOutline> jars, Map<String, Set<String>> providers) {
    Set<String> taken = new HashSet<>();
    for (JarOutline jar : jars) {
      if (jar.descriptor() != null) {
        taken.addAll(jar.descriptor().packages());
      }
    }
    List<ModuleDescriptor> modules = new ArrayList<>();
    for (JarOutline jar : jars) {
      modules.add(jar.descriptor() != null ? jar.descriptor() : automatic(jar, taken, providers));
    }
    return modules;
  }

  public static ModuleFinder finder(List<? extends ModuleReference> modules) {
    return new ModuleFinder() {
      @Override
      public Optional<ModuleReference> find(String name) {
        for (ModuleReference module : modules) {
          if (module.descriptor().name().equals(name)) {
            return Optional.of(module);
          }
        }
        return Optional.empty();
      }

      @Override
      public Set<ModuleReference> findAll() {
        return Set.copyOf(modules);
      }
    };
  }

  private static ModuleDescriptor automatic(
      JarOutline jar, Set<String> taken, Map<String, Set<String>> providers) {
    Set<String> packages = new HashSet<>(jar.packages());
    packages.removeIf(name -> Packages.isTheJdks(name) || taken.contains(name));
    taken.addAll(packages);
    ModuleDescriptor.Builder module =
        ModuleDescriptor.newAutomaticModule(jar.module()).packages(packages);
    providers.forEach(
        (service, classes) -> {
          List<String> own =
              classes.stream()
                  .filter(name -> packages.contains(Packages.of(name.replace('.', '/'))))
                  .toList();
          if (!own.isEmpty() && service.contains(".") && Packages.isLegal("a." + service)) {
            module.provides(service, own);
          }
        });
    return module.build();
  }
}
