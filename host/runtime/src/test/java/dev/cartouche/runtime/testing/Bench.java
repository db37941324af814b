package dev.cartouche.runtime.testing;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.host.Notice;
import dev.cartouche.core.machine.Launch;
import dev.cartouche.core.machine.Machine;
import dev.cartouche.core.machine.Pace;
import dev.cartouche.core.port.Locality;
import dev.cartouche.core.port.Ports;
import dev.cartouche.core.port.Storage;
import dev.cartouche.core.wire.Input;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.machine.MachineSetup;
import dev.cartouche.runtime.machine.Timing;
import dev.cartouche.runtime.process.Diagnostics;
import dev.cartouche.runtime.script.ScriptPlayer;
import dev.cartouche.runtime.script.SoundLog;
import dev.cartouche.runtime.store.DiskStorage;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.spi.Data;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** A machine on folders of a test's own, with a script player to work it. */
public final class Bench implements AutoCloseable, ScriptPlayer.Stage {
  private final SoundLog soundLog = new SoundLog(null);
  private final List<String> printed = new ArrayList<>();
  private final Machine machine;
  private ScriptPlayer script;

  private Bench(Function<SoundLog, Machine> make) {
    machine = make.apply(soundLog);
    script = new ScriptPlayer(machine, soundLog, this);
  }

  /** With real jars, in real processes. */
  public Bench(Folders folders, Timing timing, Diagnostics diagnostics) {
    this(Library.open(folders, message -> {}), timing, diagnostics);
  }

  public Bench(Library library, Timing timing, Diagnostics diagnostics) {
    this(
        log ->
            new MachineSetup(library, timing, 540, 960, new BareScreens(), log, log)
                .open(Data.empty(), diagnostics));
  }

  public Bench(Folders folders, Timing timing) {
    this(folders, timing, Diagnostics.NONE);
  }

  /** One that asks before a full-access game starts. */
  public static Bench asking(Library library, Timing timing) {
    return new Bench(
        log ->
            new MachineSetup(library, timing, 540, 960, new BareScreens(), log, log, true).open());
  }

  /** With no jar and no child JVM. Only the saves and settings are on disk. */
  public static Bench inMemory(Path root, Pace pace, MemoryCartridges probe) {
    Notice notice = new Notice();
    Storage storage = new DiskStorage(foldersIn(root), notice::warn);
    return new Bench(
        log ->
            new Machine(
                new Ports(
                    probe,
                    storage,
                    probe,
                    log,
                    log,
                    notice,
                    () -> probe.nanos,
                    new Locality("en", () -> probe.day)),
                pace,
                new Input.Resize(540, 960),
                new BareScreens(),
                Data.empty()));
  }

  public static Bench inMemory(Path root) {
    return inMemory(root, Pace.LOCKSTEP, new MemoryCartridges());
  }

  /** The folders {@code data} and {@code plugins} in a temporary one. */
  public static Folders foldersIn(Path root) {
    return new Folders(root.resolve("data"), List.of(root.resolve("plugins")));
  }

  /** On the shelf, in lockstep. */
  public static Bench in(Path root) {
    return new Bench(foldersIn(root), Timing.SCRIPT);
  }

  /** As if the game had been named on the command line. */
  public Bench start(Launch launch) {
    machine.start(launch);
    script = new ScriptPlayer(machine, soundLog, this);
    return this;
  }

  public Bench start(String id) {
    return start(Launch.of(id));
  }

  public Machine machine() {
    return machine;
  }

  public Bench play(String... lines) {
    return play(String.join("\n", lines).getBytes(StandardCharsets.UTF_8));
  }

  public Bench play(byte[] file) {
    script.play(new ByteArrayInputStream(file));
    return this;
  }

  public String value(String id) {
    return script.actions().find(id).value();
  }

  /** Empty if there is none. */
  public String notice() {
    machine.flush();
    return machine.host().notice().text().orElse("");
  }

  public List<String> printed() {
    return printed;
  }

  /** Runs a real-time machine as a window would, until something is so. */
  public void runUntil(BooleanSupplier done) {
    Waiting.until(
        () -> {
          machine.advance(1);
          return done.getAsBoolean();
        });
  }

  @Override
  public void print(String line) {
    printed.add(line);
  }

  @Override
  public void shoot(List<Drawing> layers, int width, int height, Path file) {
    printed.add(layers.size() + " layers at " + width + "x" + height + " to " + file);
  }

  @Override
  public void close() {
    machine.close();
  }
}
