package dev.cartouche.runtime.check;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.host.PickedFile;
import dev.cartouche.core.machine.Launch;
import dev.cartouche.core.machine.Machine;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.ReplyWriter;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.machine.MachineSetup;
import dev.cartouche.runtime.machine.Timing;
import dev.cartouche.runtime.process.Diagnostics;
import dev.cartouche.runtime.script.PlayerActions;
import dev.cartouche.runtime.script.SoundLog;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/**
 * One sitting with the cartridge under test. Whatever it does throws a refusal if the game dies.
 */
final class GameUnderTest implements AutoCloseable {
  private static final long SEED = 1;

  private final Machine machine;
  private final PlayerActions actions;
  private final Launch launch;

  /** {@code data} is a scratch folder for its saves. */
  GameUnderTest(Jar jar, Path data, Diagnostics diagnostics) {
    SoundLog soundLog = new SoundLog(null);
    machine =
        new MachineSetup(
                Library.only(jar.file(), new Folders(data, List.of())),
                Timing.SCRIPT,
                540,
                960,
                null,
                soundLog,
                soundLog)
            .open(Data.empty(), diagnostics);
    actions = new PlayerActions(machine, this::requireLiveGame);
    launch = new Launch(jar.cartridge().id(), OptionalInt.empty(), OptionalLong.of(SEED), null);
  }

  /** Starts the game, or starts it again after it has left for the shelf. */
  void start() {
    machine.start(launch);
    requireLiveGame();
  }

  /** Starts it afresh with a file, and gives it time to read that. */
  void startWith(PickedFile file) {
    machine.start(new Launch(launch.id(), launch.level(), launch.seed(), file));
    settle();
  }

  /** Gives it a file whatever its ending, where a dropped jar or zip might be installed. */
  void open(PickedFile file) {
    if (hasLeft()) {
      start();
    }
    machine.input(file.read());
    settle();
  }

  boolean hasLeft() {
    return machine.host().playing().isEmpty();
  }

  PlayerActions actions() {
    return actions;
  }

  Rect window() {
    return machine.window();
  }

  List<Region> inFront() {
    List<Region> front = machine.regions().inFront();
    requireLiveGame();
    return front;
  }

  Drawing drawing() {
    List<Drawing> layers = machine.picture();
    requireLiveGame();
    if (layers.isEmpty()) {
      throw new Refusal("It left for the shelf by itself.");
    }
    return layers.get(0);
  }

  /** The real time that one tick and one frame take, in milliseconds. */
  double timeAFrame() {
    long began = System.nanoTime();
    machine.advance(1);
    machine.picture();
    requireLiveGame();
    return (System.nanoTime() - began) / 1e6;
  }

  /** The same for two frames exactly when they would cross the pipe as the same bytes. */
  long fingerprint() {
    CheckedOutputStream bytes =
        new CheckedOutputStream(OutputStream.nullOutputStream(), new CRC32());
    try {
      new ReplyWriter(bytes).write(new Reply.Stepped(drawing(), null));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.getChecksum().getValue();
  }

  /** What the host would be telling the player, once saves have been written. */
  Optional<String> notice() {
    machine.flush();
    return machine.host().notice().text();
  }

  @Override
  public void close() {
    machine.close();
  }

  private void settle() {
    actions.waitSeconds(0.1);
    machine.picture();
    requireLiveGame();
  }

  private void requireLiveGame() {
    Optional<String> failure = machine.failure();
    if (failure.isPresent()) {
      throw new Refusal(failure.get());
    }
  }
}
