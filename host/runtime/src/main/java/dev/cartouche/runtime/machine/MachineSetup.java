package dev.cartouche.runtime.machine;

import dev.cartouche.core.host.Notice;
import dev.cartouche.core.host.Screens;
import dev.cartouche.core.machine.Machine;
import dev.cartouche.core.port.Motors;
import dev.cartouche.core.port.Ports;
import dev.cartouche.core.port.Speaker;
import dev.cartouche.core.settings.Setting;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.wire.Input;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.process.Diagnostics;
import dev.cartouche.runtime.process.Guests;
import dev.cartouche.runtime.store.DiskStorage;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.runtime.store.Scheduler;
import dev.cartouche.runtime.theme.ThemeFolders;
import dev.cartouche.spi.Data;
import org.jspecify.annotations.Nullable;

/**
 * What a machine on a JVM is made from.
 *
 * @param width the window's, in dp
 * @param screens null for a machine that only ever runs a game
 * @param asks whether a full-access game waits for the player's permission
 */
public record MachineSetup(
    Library library,
    Timing timing,
    double width,
    double height,
    @Nullable Screens screens,
    Speaker speaker,
    Motors motors,
    boolean asks) {
  /** One that runs whatever it is given. */
  public MachineSetup(
      Library library,
      Timing timing,
      double width,
      double height,
      @Nullable Screens screens,
      Speaker speaker,
      Motors motors) {
    this(library, timing, width, height, screens, speaker, motors, false);
  }

  /** With the settings as they are stored, and no author listening. */
  public Machine open() {
    return open(Data.empty(), Diagnostics.NONE);
  }

  /**
   * Makes the machine.
   *
   * @param overrides settings for this run alone, by {@link Setting#key}
   * @throws Refusal if the theme for this run is missing or broken
   */
  public Machine open(Data overrides, Diagnostics diagnostics) {
    Folders folders = library.folders();
    String theme = overrides.has(Setting.THEME.key()) ? Setting.THEME.in(overrides) : null;
    Scheduler scheduler = timing.scheduler.get();
    ThemeFolders themes = new ThemeFolders(folders, theme, scheduler);
    Notice notice = new Notice();
    DiskStorage storage = new DiskStorage(folders, notice::warn);
    Ports ports =
        new Ports(
            new LibraryCartridges(
                library,
                timing,
                asks,
                scheduler,
                new Guests(folders, diagnostics),
                storage,
                notice),
            storage,
            themes,
            speaker,
            motors,
            notice,
            System::nanoTime,
            timing.locality());
    return new Machine(
        ports, timing.pace, new Input.Resize(width, height), screens, timing.overrides(overrides));
  }
}
