package dev.cartouche.desktop.doctor;

import dev.cartouche.runtime.store.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** Tries a write in each folder, since permissions do not tell of a full or read-only disk. */
final class FolderChecks {
  private static final String DATA = "Data folder";
  private static final String PLUGINS = "Plugins folder";
  private static final String TEMPORARY = "Temporary folder";
  private static final String MOVE_DATA = "choose another with --data or CARTOUCHE_DATA.";
  private static final long MIB = 1 << 20;

  /** Room for the logs, a large save with its backup, and copies of a few cartridges. */
  private static final long ENOUGH_MIB = 64;

  private FolderChecks() {}

  static void examine(Folders folders, Consumer<Finding> report) {
    report.accept(data(folders.data()));
    report.accept(plugins(folders));
    report.accept(temporary(temporaryFolder()));
  }

  private static Finding data(Path folder) {
    if (Files.isRegularFile(folder)) {
      return Finding.fault(DATA, folder + " is a file. Move it, or " + MOVE_DATA);
    }
    if (!canWrite(nearest(folder))) {
      String advice = ". Free some space or change its permissions, or " + MOVE_DATA;
      // A game runs from a copy of its jar, which goes in one of the two.
      return canWrite(temporaryFolder())
          ? Finding.warning(DATA, folder + " cannot be written, so nothing is saved" + advice)
          : Finding.fault(DATA, folder + " cannot be written, so no game can start" + advice);
    }
    long free = nearest(folder).toFile().getUsableSpace() / MIB;
    String room = folder + ", with " + free + " MiB free";
    return free < ENOUGH_MIB
        ? Finding.warning(DATA, room + ", may fill up. Free some space, or " + MOVE_DATA)
        : Finding.ok(DATA, room);
  }

  private static Finding plugins(Folders folders) {
    Optional<Path> writable =
        folders.plugins().stream().filter(folder -> canWrite(nearest(folder))).findFirst();
    return writable.isPresent()
        ? Finding.ok(PLUGINS, writable.get() + " takes installs")
        : Finding.warning(
            PLUGINS,
            folders.plugins().get(0)
                + " cannot be written, so nothing can be installed."
                + " Change its permissions, or choose another with --plugins.");
  }

  private static Finding temporary(Path folder) {
    if (canWrite(folder)) {
      return Finding.ok(TEMPORARY, folder.toString());
    }
    String trouble = Files.isDirectory(folder) ? " cannot be written" : " does not exist";
    return Finding.warning(
        TEMPORARY,
        folder
            + trouble
            + ", so the data folder stands in for it."
            + " To choose another, set JDK_JAVA_OPTIONS to -Djava.io.tmpdir=DIR.");
  }

  private static Path temporaryFolder() {
    return Path.of(System.getProperty("java.io.tmpdir"));
  }

  /** The folder or, if it is still to be made, what it would be made in. */
  private static Path nearest(Path folder) {
    Path parent = folder.getParent();
    return Files.exists(folder) || parent == null ? folder : nearest(parent);
  }

  private static boolean canWrite(Path folder) {
    try {
      Path trial = Files.createTempFile(folder, "cartouche", null);
      try {
        Files.write(trial, new byte[1]);
        return true;
      } finally {
        Files.delete(trial);
      }
    } catch (IOException unwritable) {
      return false;
    }
  }
}
