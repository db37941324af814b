package dev.cartouche.benchmarks.product;

import dev.cartouche.benchmarks.floors.PlainFrame;
import dev.cartouche.core.machine.Launch;
import dev.cartouche.core.machine.Machine;
import dev.cartouche.desktop.gl.GlSurface;
import dev.cartouche.render.Quality;
import dev.cartouche.render.Renderer;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.machine.MachineSetup;
import dev.cartouche.runtime.machine.Timing;
import dev.cartouche.runtime.script.SoundLog;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.shelf.HostScreens;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.lwjgl.opengl.GL33C;

/**
 * Plays a game in its own guest and a window, and prints the milliseconds of each frame: from the
 * input, through a tick and the drawing, to the finished picture on the screen.
 */
public final class FrameTimer {
  static final String GAME = "game ";
  static final String PLAIN = "plain ";

  private static final int WIDTH = 540;
  private static final int HEIGHT = 960;
  private static final int WARM_UP_TURNS = 4;
  private static final int TURNS = 5;
  private static final int GAME_FRAMES_A_TURN = 120;
  private static final int PLAIN_FRAMES_A_TURN = 15;

  private FrameTimer() {}

  /** Takes a scene's name, a level, a data folder and a plugins folder. */
  public static void main(String[] arguments) {
    Folders folders = new Folders(Path.of(arguments[2]), List.of(Path.of(arguments[3])));
    SoundLog soundLog = new SoundLog(null);
    // In lockstep a frame waits for its tick however long that takes, and every run plays alike.
    var setup =
        new MachineSetup(
            Library.open(folders, System.err::println),
            Timing.SCRIPT,
            WIDTH,
            HEIGHT,
            HostScreens.windowless(),
            soundLog,
            soundLog);
    try (GlSurface surface = GlSurface.visible("Frames", WIDTH, HEIGHT);
        Renderer renderer = surface.renderer(Quality.LOW);
        Machine machine = setup.open()) {
      OptionalInt level = OptionalInt.of(Integer.parseInt(arguments[1]));
      machine.start(new Launch(arguments[0].split(" ", 2)[0], level, OptionalLong.of(1), null));
      Runnable input = Gestures.begin(arguments[0], machine);
      Runnable game =
          () -> {
            input.run();
            machine.advance(1);
            renderer.draw(machine.picture(), WIDTH, HEIGHT);
          };
      PlainFrame plain = new PlainFrame();
      for (int turn = -WARM_UP_TURNS; turn < TURNS; turn++) {
        String lines =
            time(PLAIN, PLAIN_FRAMES_A_TURN, plain::draw, surface)
                + time(GAME, GAME_FRAMES_A_TURN, game, surface);
        System.out.print(turn < 0 ? "" : lines);
      }
      if (machine.failure().isPresent()) {
        throw new IllegalStateException(machine.failure().get());
      }
    }
  }

  private static String time(String prefix, int frames, Runnable frame, GlSurface surface) {
    StringBuilder lines = new StringBuilder();
    for (int i = 0; i < frames; i++) {
      long began = System.nanoTime();
      frame.run();
      surface.swap();
      GL33C.glFinish();
      long ended = System.nanoTime();
      lines.append(prefix).append((ended - began) / 1e6).append('\n');
    }
    return lines.toString();
  }
}
