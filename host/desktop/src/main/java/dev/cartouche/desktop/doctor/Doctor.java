package dev.cartouche.desktop.doctor;

import dev.cartouche.core.host.JarInfo;
import dev.cartouche.runtime.catalog.Catalog;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.store.Folders;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Checks what play depends on. */
public final class Doctor {
  private static final String CARTRIDGES = "Cartridges";

  private Doctor() {}

  /** Reports each finding as it is made, so that a driver that hangs shows where. */
  public static void examine(Folders folders, Consumer<Finding> report) {
    report.accept(java());
    DeviceChecks.examine(report);
    FolderChecks.examine(folders, report);
    report.accept(SandboxCheck.examine());
    cartridges(folders, report);
  }

  /** A Java that is too old never gets this far: the launcher says so. */
  private static Finding java() {
    return Finding.ok(
        "Java",
        Runtime.version()
            + " in "
            + System.getProperty("java.home")
            + ", on "
            + System.getProperty("os.name")
            + " "
            + System.getProperty("os.arch"));
  }

  private static void cartridges(Folders folders, Consumer<Finding> report) {
    Catalog catalog =
        Library.open(folders, trouble -> report.accept(Finding.warning(CARTRIDGES, trouble)))
            .catalog();
    if (catalog.ready().isEmpty()) {
      Path plugins = folders.plugins().get(0);
      report.accept(
          Finding.warning(
              CARTRIDGES,
              "None is ready. Put a jar in " + plugins + ", or run 'cartouche install FILE'."));
    } else {
      report.accept(
          Finding.ok(
              CARTRIDGES,
              catalog.ready().stream()
                  .map(entry -> entry.cartridge().id() + " " + entry.cartridge().version())
                  .collect(Collectors.joining(", "))));
    }
    for (Entry entry : catalog.entries()) {
      if (entry.state() == JarInfo.State.REFUSED) {
        report.accept(
            Finding.warning(CARTRIDGES, entry.fileName() + " is refused. " + entry.reason()));
      }
    }
  }
}
