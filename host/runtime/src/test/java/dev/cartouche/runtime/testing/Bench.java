package dev.cartouche.runtime.testing;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.runtime.Launch;
import dev.cartouche.runtime.Pace;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.machine.Machine;
import dev.cartouche.runtime.script.ScriptPlayer;
import dev.cartouche.runtime.script.SoundLog;
import dev.cartouche.runtime.store.Folders;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A machine on folders of a test's own, with a script player to work it. */
public final class Bench implements AutoCloseable, ScriptPlayer.Stage {
  private final SoundLog ears = new SoundLog(null);
  private final List<String> printed = new ArrayList<>();
  private final Machine machine;
  private ScriptPlayer script;

  public Bench(Folders folders, Pace pace) {
    machine =
        new Machine(
            new Machine.Setup(
                Library.open(folders, message -> {}),
                pace,
                540,
                960,
                new BareScreens(),
                ears,
                ears));
    script = new ScriptPlayer(machine, ears, this);
  }

  /** The folders {@code data} and {@code plugins} in a temporary one. */
  public static Folders foldersIn(Path root) {
    return new Folders(root.resolve("data"), List.of(root.resolve("plugins")));
  }

  /** On the shelf, in lockstep. */
  public static Bench in(Path root) {
    return new Bench(foldersIn(root), Pace.LOCKSTEP);
  }

  /** As if the game had been named on the command line. */
  public Bench start(Launch launch) {
    machine.start(launch);
    script = new ScriptPlayer(machine, ears, this);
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
    return script.hands().find(id).value();
  }

  /** Empty if there is none. */
  public String notice() {
    machine.flush();
    return machine.host().notice().orElse("");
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
