package dev.cartouche.desktop.cli;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.library.Library;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The game that a command names: by its id, or by a jar that need not be installed. */
record NamedGame(Library library, String id) {
  static final String HELP = "The cartridge, as 'list' shows it, or a jar.";

  /** An id never has a dot, so the two cannot be confused. */
  static NamedGame named(String idOrJar, CommonOptions options) {
    if (!idOrJar.toLowerCase(Locale.ROOT).endsWith(".jar")) {
      return new NamedGame(options.openLibrary(), idOrJar);
    }
    Jar jar = Jar.inspect(Path.of(idOrJar));
    if (!jar.isSound()) {
      throw new Refusal(jar.fileName() + " cannot be played. " + jar.problem());
    }
    return new NamedGame(
        Library.only(() -> List.of(jar), options.openFolders()), jar.cartridge().id());
  }
}
