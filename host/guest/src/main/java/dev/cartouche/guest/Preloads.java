package dev.cartouche.guest;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleReader;
import java.lang.module.ResolvedModule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * The cartridges that a spare guest has made ready, one of which may be picked. Their classes are
 * loaded and verified but not initialised, so none of their code runs.
 */
final class Preloads {
  /** One cartridge must not be able to tie up, or fill, the guest that another will play in. */
  private static final int MOST_BYTES = 4 << 20;

  private static final String CLASS = ".class";

  private record Member(Module module, String name) {}

  private final Map<Path, CartridgeLayer> layers = new HashMap<>();
  private final BooleanSupplier picked;

  Preloads(BooleanSupplier picked) {
    this.picked = picked;
  }

  /** Ends early once a game is picked. */
  void add(Path folder) {
    if (picked.getAsBoolean()) {
      return;
    }
    try {
      CartridgeLayer layer = new CartridgeLayer(folder);
      layers.put(folder, layer);
      for (Member member : membersOf(layer.modules())) {
        if (!picked.getAsBoolean()) {
          link(member);
        }
      }
    } catch (IOException | RuntimeException | LinkageError | StackOverflowError e) {
      // If this cartridge is picked, its fault comes up again and is reported then.
      layers.remove(folder);
    }
  }

  /** The layer for a folder, made now if need be. The rest are let go. */
  CartridgeLayer take(Path folder) {
    CartridgeLayer ready = layers.get(folder);
    layers.clear();
    return ready == null ? new CartridgeLayer(folder) : ready;
  }

  /** None if they are too large together, since loading one class can load any other. */
  private static List<Member> membersOf(ModuleLayer layer) throws IOException {
    List<Member> members = new ArrayList<>();
    int room = MOST_BYTES;
    for (ResolvedModule resolved : layer.configuration().modules()) {
      Module module = layer.findModule(resolved.name()).orElseThrow();
      try (ModuleReader files = resolved.reference().open();
          Stream<String> names = files.list()) {
        for (String file : names.filter(name -> name.endsWith(CLASS)).toList()) {
          try (InputStream in = files.open(file).orElseThrow()) {
            room -= in.readNBytes(room).length;
          }
          if (room == 0) {
            return List.of();
          }
          String name = file.substring(0, file.length() - CLASS.length()).replace('/', '.');
          members.add(new Member(module, name));
        }
      }
    }
    return members;
  }

  private static void link(Member member) {
    try {
      Class<?> loaded = Class.forName(member.module(), member.name());
      if (loaded != null) {
        // Reflection links a class, which is when the JVM verifies it.
        var unused = loaded.getConstructors();
      }
    } catch (LinkageError e) {
      // A library's optional parts often name classes that are not there.
    }
  }
}
