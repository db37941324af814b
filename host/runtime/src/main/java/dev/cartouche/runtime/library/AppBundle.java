package dev.cartouche.runtime.library;

import java.nio.file.Path;

/** A macOS application, whose signature breaks if a file in it is added or deleted. */
final class AppBundle {
  private AppBundle() {}

  /** Whether a path is inside one. Its layout decides, so this holds on any system. */
  static boolean holds(Path path) {
    return path.toString().contains(".app/Contents/app/");
  }
}
