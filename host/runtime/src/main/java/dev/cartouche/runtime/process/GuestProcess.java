package dev.cartouche.runtime.process;

import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.ReplyReader;
import dev.cartouche.core.wire.Request;
import dev.cartouche.core.wire.RequestCodec;
import dev.cartouche.guest.ChildProcesses;
import dev.cartouche.guest.Guest;
import dev.cartouche.guest.jobs.Daemons;
import dev.cartouche.runtime.store.FileRefusal;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One guest JVM. Threads of its own work the pipes, so no call here can be held up by what the
 * cartridge does. However the guest ends, its last reply is a {@link Reply.Failed}.
 */
public final class GuestProcess implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.runtime.guest");

  /** How much may be read ahead of the host, so that a flood of replies waits in the guest. */
  private static final int READ_AHEAD_BYTES = 33 << 20;

  private static final int LEAST_REPLY_BYTES = 32 << 10;

  /** With fewer, the optimising compiler costs more frames than its quicker code wins back. */
  private static final int CORES_TO_OPTIMIZE = 4;

  /** What a guest is for. */
  public enum Kind {
    /** Warms itself up until a sandboxed game is picked. */
    SPARE,
    /** Defines no class that the sandbox has not checked. */
    SANDBOXED,
    FULL_ACCESS
  }

  /** Makes a cartridge's private copy, which may be slow. */
  public interface Unpacker {
    Path unpack() throws IOException;
  }

  private interface Outgoing {
    /** Null if there turns out to be nothing to send. */
    @Nullable Request prepare() throws IOException;
  }

  private record Incoming(Reply reply, int bytes) {}

  private final Process process;
  private final @Nullable String mark;
  private volatile @Nullable Path loaded;
  private volatile boolean picked;
  private final GuestLog log;
  private final boolean debugged;
  private final boolean spare;
  private final Confinement confinement;
  private volatile boolean stoppedByConfinement;
  private final BlockingQueue<Outgoing> outgoing = new LinkedBlockingQueue<>();
  private final BlockingQueue<Incoming> incoming = new LinkedBlockingQueue<>();
  private final Semaphore readAhead = new Semaphore(READ_AHEAD_BYTES);
  private final Thread logger;
  private final Thread writer;
  private final Thread reader;

  /** Unless it has full access, this one is confined and can read no cartridge. */
  public GuestProcess(Diagnostics diagnostics, Kind kind) {
    this(
        diagnostics,
        kind,
        kind == Kind.FULL_ACCESS ? Confinement.NONE : Confinement.ofThisHost(),
        List.of());
  }

  /**
   * Starts a JVM, which waits to be told what to load.
   *
   * @param copies the folders of private copies that it may read while confined
   */
  public GuestProcess(
      Diagnostics diagnostics, Kind kind, Confinement confinement, List<Path> copies) {
    spare = kind == Kind.SPARE;
    log = new GuestLog(diagnostics);
    debugged = diagnostics.debugPort().isPresent();
    // A debugger needs a socket, and can make the guest do anything.
    this.confinement = debugged || !confinement.isOn() ? Confinement.NONE : confinement;
    ProcessBuilder builder =
        GuestCommand.builder(
            GuestCommand.of(
                Guest.class,
                "-XX:+ExitOnOutOfMemoryError",
                // A small heap, which gives back what a collection frees.
                "-Xms11m",
                "-Xmn2m",
                "-XX:MinHeapFreeRatio=10",
                "-XX:MaxHeapFreeRatio=12",
                "-XX:MarkSweepDeadRatio=0",
                "-XX:StringTableSize=4096",
                "-XX:-ShrinkHeapInSteps",
                // What compiling and preloading took from the C heap goes back, where the JDK can.
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:TrimNativeHeapInterval=3000",
                // Loading classes is no reason to collect.
                "-XX:MetaspaceSize=64m",
                "-D" + Guest.SPARE + "=" + spare,
                "-D" + Guest.SANDBOXED + "=" + (kind != Kind.FULL_ACCESS)));
    if (Runtime.getRuntime().availableProcessors() < CORES_TO_OPTIMIZE) {
      builder.command().add(1, "-XX:TieredStopAtLevel=1");
    }
    builder.command().addAll(1, diagnostics.jvmOptions());
    mark = builder.environment().get(ChildProcesses.MARK);
    try {
      process = this.confinement.start(builder, copies);
    } catch (IOException e) {
      throw new FileRefusal("Could not start Java for the game", e);
    }
    logger = Daemons.start("guest-log", () -> log.drain(process.getErrorStream()));
    writer = Daemons.start("guest-writer", this::write);
    reader = Daemons.start("guest-reader", this::read);
  }

  /** Whether a debugger may be holding it still. */
  public boolean isDebugged() {
    return debugged;
  }

  boolean isSpare() {
    return spare;
  }

  /**
   * Whether it failed because Java cannot start confined here. A new guest will not be confined.
   */
  boolean wasStoppedByConfinement() {
    return stoppedByConfinement;
  }

  /** Has the guest ready a cartridge that may be picked, unless another is picked first. */
  public void preload(Unpacker unpacker) {
    outgoing.add(
        () -> {
          try {
            return picked ? null : new Request.Preload(unpacker.unpack().toString());
          } catch (IOException | RuntimeException e) {
            // If this cartridge is picked, its fault comes up again and is reported then.
            return null;
          }
        });
  }

  public void load(String id, Unpacker unpacker) {
    picked = true;
    log.name(id);
    outgoing.add(
        () -> {
          Path folder = unpacker.unpack();
          loaded = folder;
          return new Request.Load(folder.toString());
        });
  }

  /** The private copy that the guest was given; null until then, or if none could be made. */
  public @Nullable Path loaded() {
    return loaded;
  }

  public void send(Request request) {
    outgoing.add(() -> request);
  }

  /** The next reply, or null if none comes in time. */
  public @Nullable Reply poll(long nanos) {
    try {
      Incoming next = incoming.poll(nanos, TimeUnit.NANOSECONDS);
      if (next == null) {
        return null;
      }
      readAhead.release(next.bytes());
      return next.reply();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return new Reply.Failed("the host was interrupted");
    }
  }

  /** Ends the guest and whatever it started. Replies already sent can still be polled. */
  @Override
  public void close() {
    ChildProcesses.end(process.toHandle(), mark);
    // Through the handle, which leaves the pipes open for what is still in them.
    process.toHandle().destroyForcibly();
    writer.interrupt();
    try {
      process.waitFor(2, TimeUnit.SECONDS);
      reader.join(200);
      logger.join(200);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    reader.interrupt();
  }

  private void write() {
    try (var stream = process.getOutputStream()) {
      RequestCodec.Writer requests = new RequestCodec.Writer(stream);
      while (true) {
        Request request = prepare(outgoing.take());
        if (request != null) {
          requests.write(request);
        }
      }
    } catch (IOException | InterruptedException e) {
      // The guest has gone, and the reader says how.
    } catch (RuntimeException e) {
      fail(String.valueOf(e.getMessage()));
    }
  }

  private @Nullable Request prepare(Outgoing next) {
    try {
      return next.prepare();
    } catch (IOException e) {
      fail(new FileRefusal("its jar could not be copied", e).getMessage());
    } catch (RuntimeException e) {
      fail(String.valueOf(e.getMessage()));
    }
    return null;
  }

  private void read() {
    boolean answered = false;
    String cause;
    try (var stream = process.getInputStream()) {
      ReplyReader replies = new ReplyReader(stream);
      for (Reply reply = replies.read(); reply != null; reply = replies.read()) {
        answered = true;
        int bytes = Math.max(LEAST_REPLY_BYTES, replies.lastSize());
        readAhead.acquire(bytes);
        incoming.add(new Incoming(reply, bytes));
      }
      cause = howItEnded();
    } catch (IOException | InterruptedException e) {
      cause = "its connection was lost";
    } catch (RuntimeException | OutOfMemoryError e) {
      LOG.log(Level.WARNING, "A guest sent what the host cannot use", e);
      cause = e.getMessage() == null ? "it sent a damaged message" : e.getMessage();
    }
    stoppedByConfinement = !answered && exitsWithError() && confinement.giveUpIfJavaCannotStart();
    fail(cause);
  }

  /** A status above 128 means that it was ended by a signal. */
  private boolean exitsWithError() {
    try {
      return process.waitFor(1, TimeUnit.SECONDS)
          && process.exitValue() > 0
          && process.exitValue() <= 128;
    } catch (InterruptedException closed) {
      return false;
    }
  }

  private String howItEnded() throws InterruptedException {
    if (!process.waitFor(1, TimeUnit.SECONDS)) {
      return "it closed its connection";
    }
    logger.join(500);
    return log.sawOutOfMemory()
        ? "it ran out of memory, at the limit of 512 MiB"
        : "it exited with status " + process.exitValue();
  }

  private void fail(String cause) {
    incoming.add(new Incoming(new Reply.Failed(cause), 0));
  }
}
