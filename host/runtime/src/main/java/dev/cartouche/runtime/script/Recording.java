package dev.cartouche.runtime.script;

import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.port.GameLink;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.wire.Request;
import dev.cartouche.runtime.store.FileRefusal;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes a game, as it is played, as a script that replays it tick for tick. */
public final class Recording {
  private static final int MOST_UNWRITTEN_TICKS = 600;

  private final Path file;
  private final Consumer<String> tell;
  private @Nullable Writer out;
  private int ticks;

  /**
   * The file is not touched until the game starts.
   *
   * @throws Refusal if it plainly could not be written
   */
  public Recording(Path file, Consumer<String> tell) {
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null
        || !Files.isDirectory(folder)
        || Files.isDirectory(file)
        || !Files.isWritable(Files.exists(file) ? file : folder)) {
      throw new Refusal(
          "Cannot record to " + file + ": it must be a file in a folder that can be written.");
    }
    this.file = file;
    this.tell = tell;
  }

  /**
   * Taps a game's link. The game then waits for its jobs, as a replay could not know when they
   * ended.
   */
  public GameLink tap(CartridgeInfo cartridge, GameLink link) {
    return new LinkTap(link) {
      @Override
      public void send(Request request) {
        if (request instanceof Request.Start start) {
          started(cartridge, start);
          super.send(start.inLockstep());
        } else {
          stepped((Request.Step) request);
          super.send(request);
        }
      }

      @Override
      public void close() {
        super.close();
        ended();
      }
    };
  }

  private void started(CartridgeInfo cartridge, Request.Start start) {
    try {
      out = Files.newBufferedWriter(file);
    } catch (IOException e) {
      giveUp(e);
    }
    write(RecordingHeader.write(cartridge, start));
  }

  private void stepped(Request.Step step) {
    List<String> lines = new ArrayList<>();
    if (step.choices() != null) {
      lines.add(RecordingHeader.write(step.choices()));
    }
    step.inputs().forEach(input -> lines.add("event " + EventCodec.write(input)));
    if (!lines.isEmpty() || ticks >= MOST_UNWRITTEN_TICKS) {
      write(lines);
    }
    ticks += step.ticks();
  }

  private void ended() {
    write(List.of());
    try (Writer last = out) {
      out = null;
    } catch (IOException e) {
      giveUp(e);
    }
  }

  /** Flushes each time, so that a host that is killed still leaves a recording. */
  private void write(List<String> lines) {
    try {
      if (out != null) {
        out.write(ticks > 0 ? "ticks " + ticks + "\n" : "");
        for (String line : lines) {
          out.write(line + "\n");
        }
        out.flush();
      }
    } catch (IOException e) {
      giveUp(e);
    }
    ticks = 0;
  }

  private void giveUp(IOException cause) {
    out = null;
    tell.accept(new FileRefusal("The recording in " + file + " stops here", cause).getMessage());
  }
}
