package dev.cartouche.benchmarks.product;

import dev.cartouche.core.machine.Launch;
import dev.cartouche.core.machine.Machine;
import dev.cartouche.core.media.SoundDecoder;
import dev.cartouche.core.play.FileAssets;
import dev.cartouche.core.play.Runner;
import dev.cartouche.core.wire.Choices;
import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.Request;
import dev.cartouche.guest.jobs.ThreadedJobRunner;
import dev.cartouche.guest.media.ImageDecoder;
import dev.cartouche.guest.modules.UnpackedCartridge;
import dev.cartouche.runtime.catalog.PrivateCopy;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.machine.MachineSetup;
import dev.cartouche.runtime.machine.Timing;
import dev.cartouche.runtime.process.Diagnostics;
import dev.cartouche.runtime.process.GuestProcess;
import dev.cartouche.runtime.script.SoundLog;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.spi.Cartridge;
import dev.cartouche.spi.Data;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.ZipFile;

/**
 * Plays one level twice at 60 frames a second, in a guest and in this process, with the same input.
 * What a step takes longer in the guest is the cost of the boundary.
 */
public final class BoundaryTrial implements Trial {
  private static final int WARM_UP_FRAMES = 480;
  private static final int FRAMES = 180;
  private static final double FRAME_MILLIS = 1000.0 / 60;
  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(30);
  private static final Input.Resize SIZE = new Input.Resize(540, 960);

  @Override
  public void run(Bench bench, Table table) throws Exception {
    Folders folders =
        new Folders(bench.folder("boundary"), List.of(bench.root().resolve("plugins")));
    Library library = Library.open(folders, System.err::println);
    for (Map.Entry<String, Integer> game : Bench.GAMES) {
      Path copy = PrivateCopy.of(library.catalog().require(game.getKey()).jar(), folders);
      double cost = costMillis(game.getKey(), game.getValue(), copy);
      table.add(
          "process boundary, " + game.getKey(), cost, "a 60 Hz frame", FRAME_MILLIS, "ms", 0.05);
    }
    table.add(
        "frames from input to its picture, worst",
        framesToShowInput(library),
        "the next frame",
        1,
        "",
        1);
  }

  private static double costMillis(String id, int level, Path copy) throws IOException {
    // In lockstep both copies get their jobs' results in the same step, and so draw the same.
    var start = new Request.Start(1, level, Data.empty(), 1, SIZE, Choices.DEFAULT, true);
    Samples extra = new Samples();
    try (GuestProcess guest = new GuestProcess(Diagnostics.NONE, GuestProcess.Kind.FULL_ACCESS);
        ZipFile jar = new ZipFile(copy.resolve(UnpackedCartridge.JAR).toFile())) {
      guest.load(id, () -> copy);
      guest.send(start);
      FileAssets assets =
          new FileAssets(
              path -> jar.getInputStream(jar.getEntry(path)),
              ImageDecoder::decode,
              SoundDecoder::decode);
      Runner local =
          new Runner(onClassPath(id), start, assets, new ThreadedJobRunner(true), reply -> {});
      for (int frame = -WARM_UP_FRAMES; frame < FRAMES; frame++) {
        Input hover = new Input.Point(Input.Phase.MOVE, Input.Tip.HOVER, 0, 270 + frame % 200, 480);
        var step = new Request.Step(null, List.of(hover), 1, Request.Want.DRAWING);
        double here = millis(() -> local.step(step));
        double there = millis(() -> roundTrip(guest, step));
        if (frame >= 0) {
          extra.add(there - here);
        }
      }
    }
    return extra.median();
  }

  /** Sleeps first, so that each side begins as it would in play: with idle threads. */
  private static double millis(Runnable step) {
    LockSupport.parkNanos((long) (FRAME_MILLIS * 1e6 / 2));
    long began = System.nanoTime();
    step.run();
    return (System.nanoTime() - began) / 1e6;
  }

  private static void roundTrip(GuestProcess guest, Request.Step step) {
    guest.send(step);
    Reply reply;
    do {
      reply = guest.poll(PATIENCE_NANOS);
      if (reply == null || reply instanceof Reply.Failed) {
        throw new IllegalStateException("The guest did not answer: " + reply);
      }
    } while (!(reply instanceof Reply.Stepped));
  }

  private static Cartridge onClassPath(String id) {
    return switch (id) {
      case "knot" -> new dev.cartouche.knot.KnotCartridge();
      case "sort" -> new dev.cartouche.sort.SortCartridge();
      case "nonogram" -> new dev.cartouche.nonogram.NonogramCartridge();
      default -> new dev.cartouche.words.WordsCartridge();
    };
  }

  /** Resizes a game in real time, since a picture says what size it was drawn for. */
  private static int framesToShowInput(Library library) {
    SoundLog soundLog = new SoundLog(null);
    var setup =
        new MachineSetup(
            library, Timing.WINDOW, SIZE.width(), SIZE.height(), null, soundLog, soundLog);
    int worst = 0;
    try (Machine machine = setup.open()) {
      machine.start(Launch.of(Bench.GAMES.get(0).getKey()));
      for (int frame = -WARM_UP_FRAMES; frame < FRAMES; frame++) {
        double height = SIZE.height() - Math.floorMod(frame, 2);
        machine.input(new Input.Resize(SIZE.width(), height));
        int frames = 0;
        do {
          millis(() -> machine.advance(1));
          machine
              .failure()
              .ifPresent(
                  cause -> {
                    throw new IllegalStateException(cause);
                  });
          frames++;
        } while (machine.picture().stream().noneMatch(layer -> layer.height() == height));
        worst = frame < 0 ? 0 : Math.max(worst, frames);
      }
    }
    return worst;
  }
}
