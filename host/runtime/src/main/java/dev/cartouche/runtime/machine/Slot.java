package dev.cartouche.runtime.machine;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.wire.Input;
import dev.cartouche.runtime.Launch;
import dev.cartouche.runtime.Pace;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.catalog.PrivateCopy;
import dev.cartouche.runtime.process.Diagnostics;
import dev.cartouche.runtime.process.GuestProcess;
import dev.cartouche.runtime.store.BackgroundWriter;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.runtime.store.SaveSlot;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where one game at a time is played. While it is empty, a spare JVM can be warming up. */
final class Slot implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.runtime.slot");

  /** Each costs the spare a few megabytes until a game is picked. */
  private static final int MOST_PRELOADS = 8;

  private final Set<String> preloaded = new HashSet<>();
  private final Folders folders;
  private final Pace pace;
  private final Outputs outputs;
  private final BackgroundWriter scribe;
  private final Librarian librarian;
  private final Notice notice;
  private @Nullable RunningGame game;
  private @Nullable GuestProcess spare;
  private Diagnostics diagnostics = Diagnostics.NONE;
  private boolean vouchedFor;

  Slot(
      Folders folders,
      Pace pace,
      Outputs outputs,
      BackgroundWriter scribe,
      Librarian librarian,
      Notice notice) {
    this.librarian = librarian;
    this.folders = folders;
    this.pace = pace;
    this.outputs = outputs;
    this.scribe = scribe;
    this.notice = notice;
  }

  @Nullable RunningGame game() {
    return game;
  }

  void diagnose(Diagnostics wanted) {
    diagnostics = wanted;
  }

  void warmUp() {
    if (game == null && spare == null) {
      spare = GuestProcess.spare(diagnostics);
      preloaded.clear();
    }
  }

  /** Has the spare, if there is one, ready a cartridge that the player can see. */
  void expect(Jar jar) {
    if (spare != null && preloaded.size() < MOST_PRELOADS && preloaded.add(jar.sha256())) {

      spare.preload(() -> PrivateCopy.ofSmall(jar, folders));
    }
  }

  /** Ends any game that is running, and starts another. */
  RunningGame insert(Entry entry, Launch launch, Input.Resize size) {
    eject();
    String id = entry.cartridge().id();
    LOG.log(
        Level.INFO,
        "Starting " + id + " " + entry.cartridge().version() + " from " + entry.jar().file());
    GuestProcess waiting = spare;
    // The spare stays one if the save turns out to be taken.
    SaveSlot save = new SaveSlot(folders, id, scribe, notice::warn);
    spare = null;
    vouchedFor = false;
    try {
      GuestProcess guest = waiting == null ? new GuestProcess(diagnostics) : waiting;
      game = new RunningGame(entry, launch, load(guest, entry.jar()), save, size, pace, outputs);
    } catch (Refusal noJava) {
      save.close();
      throw noJava;
    }
    if (waiting != null) {
      game.ifSpareFails(
          () -> {
            LOG.log(Level.WARNING, "The spare guest did not answer, so " + id + " gets a new one");
            return load(new GuestProcess(diagnostics), entry.jar());
          });
    }
    return game;
  }

  private GuestProcess load(GuestProcess guest, Jar jar) {
    guest.load(
        jar.cartridge().id(),
        () -> {
          PrivateCopy.dropOthers(jar, folders);
          return PrivateCopy.of(jar, folders);
        });
    return guest;
  }

  /** Tells the library, once, that the game in the slot has proved itself. */
  void vouch() {
    Path jar = game == null || vouchedFor || !game.hasDrawn() ? null : game.loadedJar();
    if (game != null && jar != null) {
      vouchedFor = true;
      librarian.worked(game.entry(), jar);
    }
  }

  /** Ends any game, and tells the player if it had failed. */
  void eject() {
    vouch();
    RunningGame ended = game;
    if (ended == null) {
      return;
    }
    game = null;
    ended.close();
    String failure = ended.failure();
    String cause = ended.cause();
    if (failure == null || cause == null) {
      LOG.log(Level.INFO, "Ended " + ended.entry().cartridge().id());
      return;
    }
    LOG.log(Level.ERROR, failure);
    notice.tell(failure);
    if (!ended.hasDrawn() && ended.loadedJar() != null) {
      librarian.diedStarting(ended.entry(), cause, failure);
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
