package dev.cartouche.runtime.catalog;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.guest.modules.JarOutline;
import dev.cartouche.guest.modules.ModulePlan;
import dev.cartouche.spi.Cartridge;
import java.lang.module.Configuration;
import java.lang.module.FindException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleDescriptor.Requires;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.module.ResolutionException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Finds the faults that would stop a cartridge's module layer from forming, and tells the author.
 */
final class ModuleGraph {
  private static final String SPI = Cartridge.class.getPackageName();

  private ModuleGraph() {}

  static void check(JarOutline cartridge, List<NestedLibrary> libraries) {
    List<NestedLibrary> modules = new ArrayList<>();
    modules.add(new NestedLibrary("the cartridge", cartridge));
    // A copy of the SPI's own jar is harmless: the guest passes over it.
    libraries.stream()
        .filter(library -> !library.outline().module().equals(SPI))
        .forEach(modules::add);
    Map<String, NestedLibrary> byName = new HashMap<>();
    for (NestedLibrary module : modules) {
      if (module.outline().packages().contains(SPI)) {
        throw new Refusal(
            "The SPI's own classes ("
                + SPI
                + ") are bundled in "
                + module.file()
                + ". Its author must leave them out: give cartouche-api the scope \"provided\".");
      }
      NestedLibrary twin = byName.put(module.outline().module(), module);
      if (twin != null) {
        throw new Refusal(
            "It holds the module "
                + SafeText.line(module.outline().module(), 80)
                + " twice, in "
                + twin.file()
                + " and "
                + module.file()
                + ". Its author must keep one.");
      }
    }
    modules.forEach(module -> checkRequires(module, byName.keySet()));
    resolve(modules.stream().map(NestedLibrary::outline).toList());
  }

  /** Leaves the rarer faults, such as a package that two modules export, to the JDK to find. */
  private static void resolve(List<JarOutline> jars) {
    List<ModuleReference> modules = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (ModuleDescriptor module : ModulePlan.of(jars, Map.of())) {
      modules.add(new Described(module));
      names.add(module.name());
    }
    modules.add(new Described(ModuleDescriptor.newModule(SPI).exports(SPI).build()));
    try {
      var unused =
          Configuration.empty().resolve(ModulePlan.finder(modules), ModuleFinder.ofSystem(), names);
    } catch (ResolutionException | FindException e) {
      throw new Refusal(
          "Its modules do not fit together ("
              + SafeText.line(String.valueOf(e.getMessage()), 200)
              + "). Its author must change the libraries under META-INF/lib, or its own packages, so that they do.");
    }
  }

  /** A module that is resolved but never loaded. */
  private static final class Described extends ModuleReference {
    Described(ModuleDescriptor descriptor) {
      super(descriptor, null);
    }

    @Override
    public ModuleReader open() {
      throw new UnsupportedOperationException();
    }
  }

  private static void checkRequires(NestedLibrary module, Set<String> bundled) {
    ModuleDescriptor descriptor = module.outline().descriptor();
    for (Requires requires :
        descriptor == null ? Set.<Requires>of() : new TreeSet<>(descriptor.requires())) {
      String name = requires.name();
      if (!requires.modifiers().contains(Requires.Modifier.STATIC)
          && !name.equals(SPI)
          && !name.equals("java.base")
          && !bundled.contains(name)
          && ModuleFinder.ofSystem().find(name).isEmpty()) {
        throw new Refusal(
            "The module "
                + SafeText.line(name, 80)
                + ", which "
                + module.file()
                + " requires, is neither inside it nor in this Java. Its author must put that module's jar under META-INF/lib.");
      }
    }
  }
}
