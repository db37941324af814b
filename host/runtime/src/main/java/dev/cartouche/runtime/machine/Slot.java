package dev.cartouche.runtime.machine;

import dev.cartouche.guest.wire.Input;
import dev.cartouche.runtime.Folders;
import dev.cartouche.runtime.Launch;
import dev.cartouche.runtime.Pace;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.catalog.PrivateCopy;
import dev.cartouche.runtime.process.GuestProcess;
import dev.cartouche.runtime.store.SaveSlot;
import dev.cartouche.runtime.store.Scribe;
import java.lang.System.Logger.Level;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where one game at a time is played. While it is empty, a spare JVM can be warming up. */
final class Slot implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.runtime.slot");

  private final Folders folders;
  private final Pace pace;
  private final Outputs outputs;
  private final Scribe scribe;
  private final Consumer<String> tell;
  private @Nullable RunningGame game;
  private @Nullable GuestProcess spare;

  Slot(Folders folders, Pace pace, Outputs outputs, Scribe scribe, Consumer<String> tell) {
    this.folders = folders;
    this.pace = pace;
    this.outputs = outputs;
    this.scribe = scribe;
    this.tell = tell;
  }

  @Nullable RunningGame game() {
    return game;
  }

  void warmUp() {
    if (game == null && spare == null) {
      spare = new GuestProcess();
    }
  }

  /** Ends any game that is running, and starts another. */
  RunningGame insert(Entry entry, Launch launch, Input.Resize size) {
    eject();
    String id = entry.cartridge().id();
    LOG.log(
        Level.INFO, "Starting " + id + " " + entry.cartridge().version() + " from " + entry.file());
    if (spare != null && !spare.isAlive()) {
      dropSpare();
    }
    GuestProcess guest = spare == null ? new GuestProcess() : spare;
    // It stays the spare if the save turns out to be taken.
    spare = guest;
    SaveSlot save = new SaveSlot(folders, id, scribe, tell);
    spare = null;
    guest.load(id, () -> PrivateCopy.of(entry.file(), folders));
    game = new RunningGame(entry, launch, guest, save, size, pace, outputs);
    return game;
  }

  void eject() {
    if (game != null) {
      game.close();
      String failure = game.failure();
      LOG.log(
          failure == null ? Level.INFO : Level.ERROR,
          failure == null ? "Ended " + game.entry().cartridge().id() : failure);
      game = null;
    }
  }

  @Override
  public void close() {
    eject();
    dropSpare();
  }

  private void dropSpare() {
    if (spare != null) {
      spare.close();
      spare = null;
    }
  }
}
