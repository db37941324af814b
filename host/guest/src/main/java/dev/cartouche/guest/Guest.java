package dev.cartouche.guest;

import dev.cartouche.core.play.Failures;
import dev.cartouche.core.play.Runner;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.ReplyWriter;
import dev.cartouche.core.wire.Request;
import dev.cartouche.core.wire.RequestCodec;
import dev.cartouche.guest.jobs.Daemons;
import dev.cartouche.guest.jobs.ThreadedJobRunner;
import dev.cartouche.guest.media.ImageDecoder;
import dev.cartouche.guest.modules.CartridgeLayer;
import dev.cartouche.spi.Cartridge;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;

/**
 * The main class of a game's process. Requests come on standard input and replies leave on standard
 * output; the game's own printing is turned to standard error, which the host logs.
 */
public final class Guest {
  /** The system property that is true for a guest started before any game has been picked. */
  public static final String SPARE = "cartouche.spare";

  /** The system property that is true for a guest that defines only checked classes. */
  public static final String SANDBOXED = "cartouche.sandboxed";

  /** The system property that is true while a game's author is listening. */
  public static final String VERBOSE = "cartouche.verbose";

  private final BlockingQueue<Request> requests = new LinkedBlockingQueue<>();
  private final ReplyWriter replies =
      new ReplyWriter(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16));
  private final PrintStream log =
      new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8);

  private volatile boolean picked;

  private Guest() {}

  public static void main(String[] arguments) {
    new Guest().run();
  }

  /** Where the modules are that a guest runs on, however this process was started. */
  public static List<Path> modulePath() {
    if (!PackedModules.JARS.isEmpty()) {
      return PackedModules.JARS;
    }
    return Stream.of(Cartridge.class, Runner.class, Guest.class, com.jcraft.jorbis.Info.class)
        .map(Guest::locationOf)
        .toList();
  }

  /** The jar or folder that a class was loaded from. */
  public static Path locationOf(Class<?> member) {
    try {
      return Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException("Could not find the jar of " + member, e);
    }
  }

  private void run() {
    InputStream fromHost = System.in;
    System.setIn(InputStream.nullInputStream());
    System.setOut(log);
    System.setErr(log);
    System.setProperty("java.util.logging.SimpleFormatter.format", "%4$s %3$s: %5$s%6$s%n");
    Exit.takeChildrenAlong();
    Daemons.start("host-listener", () -> listen(fromHost));
    try {
      if (Boolean.getBoolean(VERBOSE)) {
        VerboseLogging.turnOn();
      }
      if (Boolean.getBoolean(SPARE)) {
        SpareWarmUp.run(() -> picked);
      }
      play();
    } catch (Throwable failure) {
      try {
        failure.printStackTrace(log);
        send(new Reply.Failed(Failures.summary(failure)));
      } finally {
        Exit.now(1);
      }
    }
  }

  /** On a thread of its own, so that even a game that spins ends when the host does. */
  private void listen(InputStream fromHost) {
    RequestCodec.Reader reader = new RequestCodec.Reader(fromHost);
    try {
      for (Request request = reader.read(); request != null; request = reader.read()) {
        if (request instanceof Request.Load) {
          picked = true;
        }
        requests.add(request);
      }
    } catch (IOException e) {
      e.printStackTrace(log);
    } finally {
      Exit.now(0);
    }
  }

  private CartridgeLayer awaitPick() throws IOException {
    Preloads preloads = new Preloads(Boolean.getBoolean(SANDBOXED), () -> picked);
    while (true) {
      Request request = next();
      if (request instanceof Request.Preload preload) {
        preloads.add(Path.of(preload.folder()));
      } else if (request instanceof Request.Decode decode) {
        send(new Reply.Decoded(ImageDecoder.decode(decode.file().bytes())));
      } else {
        send(new Reply.Loading());
        return preloads.take(Path.of(((Request.Load) request).folder()));
      }
    }
  }

  private void play() throws IOException {
    CartridgeLayer layer = awaitPick();
    Cartridge cartridge =
        layer
            .provider(Cartridge.class)
            .orElseThrow(() -> new IllegalStateException("The jar provides no Cartridge"));
    send(new Reply.Loaded(cartridge.saveSchema()));
    Request.Start start = (Request.Start) next();
    Runner runner =
        new Runner(
            cartridge, start, layer.assets(), new ThreadedJobRunner(start.lockstep()), this::send);
    Runtime java = Runtime.getRuntime();
    long roomy = 5 * java.totalMemory() / 4;
    while (true) {
      runner.step((Request.Step) next());
      // Jobs leave the heap large and mostly empty. The host is drawing now, which hides the pause.
      if (!runner.hasJobs() && java.totalMemory() > roomy) {
        System.gc();
        roomy = 5 * java.totalMemory() / 4;
      }
    }
  }

  private Request next() {
    while (true) {
      try {
        return requests.take();
      } catch (InterruptedException e) {
        log.println("The game interrupted its own thread; carrying on");
      }
    }
  }

  private void send(Reply reply) {
    try {
      replies.write(reply);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
