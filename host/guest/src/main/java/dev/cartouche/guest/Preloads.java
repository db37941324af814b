package dev.cartouche.guest;

import dev.cartouche.guest.modules.CartridgeLayer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.zip.ZipEntry;

/**
 * The cartridges that a spare guest has made ready, one of which may be picked. Their classes are
 * loaded and verified but not initialised, so none of their code runs.
 */
final class Preloads {
  /** One cartridge must not be able to tie up, or fill, the guest that another will play in. */
  private static final int MOST_BYTES = 4 << 20;

  private final Map<Path, CartridgeLayer> layers = new HashMap<>();
  private final boolean sandboxed;
  private final BooleanSupplier picked;

  Preloads(boolean sandboxed, BooleanSupplier picked) {
    this.sandboxed = sandboxed;
    this.picked = picked;
  }

  /** Ends early once a game is picked. */
  void add(Path folder) {
    if (picked.getAsBoolean()) {
      return;
    }
    try {
      CartridgeLayer layer = new CartridgeLayer(folder, sandboxed);
      layers.put(folder, layer);
      List<? extends ZipEntry> classes = layer.checkedClasses();
      // All or none, since loading one class can load any other.
      if (classes.stream().mapToLong(ZipEntry::getSize).sum() <= MOST_BYTES) {
        for (int i = 0; i < classes.size() && !picked.getAsBoolean(); i++) {
          link(classes.get(i).getName(), layer.loader());
        }
      }
    } catch (IOException | RuntimeException | LinkageError | StackOverflowError e) {
      // If this cartridge is picked, its fault comes up again and is reported then.
      layers.remove(folder);
    }
  }

  /** The layer for a folder, made now if need be. The rest are let go. */
  CartridgeLayer take(Path folder) throws IOException {
    CartridgeLayer ready = layers.get(folder);
    layers.clear();
    return ready == null ? new CartridgeLayer(folder, sandboxed) : ready;
  }

  private static void link(String path, ClassLoader loader) {
    String name = path.substring(0, path.length() - ".class".length()).replace('/', '.');
    try {
      // Reflection links a class, which is when the JVM verifies it.
      var unused = Class.forName(name, false, loader).getConstructors();
    } catch (ClassNotFoundException | LinkageError e) {
      // A library's optional parts often name classes that are not there.
    }
  }
}
