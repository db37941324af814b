package dev.cartouche.desktop.cli;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads the commonest command lines, the shelf and {@code list} with or without their folders, in a
 * fraction of the time that starting {@link Parser} takes. Anything else, right or wrong, is left
 * to that.
 */
final class QuickParser {
  private QuickParser() {}

  /** Null if the line is not plain. */
  static @Nullable IntSupplier read(String... arguments) {
    ShelfCommand shelf = new ShelfCommand();
    ListCommand list = null;
    for (int i = 0; i < arguments.length; i++) {
      String word = arguments[i];
      Path folder = i + 1 < arguments.length ? folder(arguments[i + 1]) : null;
      if (word.equals("list") && list == null) {
        list = new ListCommand();
        list.parent = shelf;
      } else if (word.equals("--json") && list != null && !list.json) {
        list.json = true;
      } else if (word.equals("--data") && folder != null) {
        shelf.options.data = folder;
        i++;
      } else if (word.equals("--plugins") && folder != null) {
        shelf.options.plugins = folder;
        i++;
      } else {
        return null;
      }
    }
    return list == null ? shelf : list;
  }

  /** Null for a word that might be an option or a command, as those have no separator. */
  private static @Nullable Path folder(String word) {
    try {
      boolean hasSeparator = word.contains("/") || word.contains(File.separator);
      return hasSeparator && !word.startsWith("-") ? Path.of(word) : null;
    } catch (InvalidPathException e) {
      return null;
    }
  }
}
