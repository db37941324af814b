package dev.cartouche.runtime.catalog;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.spi.Cartridge;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleDescriptor.Requires;
import java.lang.module.ModuleFinder;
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

  static void check(
      ModuleDescriptor cartridge, Set<String> packages, List<NestedLibrary> libraries) {
    if (cartridge.provides().stream()
        .noneMatch(provides -> provides.service().equals(Cartridge.class.getName()))) {
      throw new Refusal(
          "It is not a cartridge: its module does not provide "
              + Cartridge.class.getName()
              + ". Its author must add that to module-info.java.");
    }
    List<NestedLibrary> modules = new ArrayList<>();
    modules.add(new NestedLibrary("the cartridge", cartridge.name(), cartridge, packages));
    // A copy of the SPI's own jar is harmless: the guest passes over it.
    libraries.stream().filter(library -> !library.module().equals(SPI)).forEach(modules::add);
    Map<String, NestedLibrary> byName = new HashMap<>();
    for (NestedLibrary module : modules) {
      if (module.packages().contains(SPI)) {
        throw new Refusal(
            "The SPI's own classes ("
                + SPI
                + ") are bundled in "
                + module.file()
                + ". Its author must leave them out: give cartouche-api the scope \"provided\".");
      }
      NestedLibrary twin = byName.put(module.module(), module);
      if (twin != null) {
        throw new Refusal(
            "It holds the module "
                + SafeText.line(module.module(), 80)
                + " twice, in "
                + twin.file()
                + " and "
                + module.file()
                + ". Its author must keep one.");
      }
    }
    modules.forEach(module -> checkRequires(module, byName.keySet()));
  }

  private static void checkRequires(NestedLibrary module, Set<String> bundled) {
    ModuleDescriptor descriptor = module.descriptor();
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
