package probe;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.TextStyle;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** The ways that a cartridge can misbehave. */
final class Mischief {
  private final Console console;
  private final List<Object> hoard = new ArrayList<>();
  private String doing = "";
  private String report = "";

  Mischief(Console console) {
    this.console = console;
  }

  static void failIf(boolean asked) {
    if (asked) {
      throw new IllegalStateException("asked to\033[31m fail");
    }
  }

  String report() {
    return report;
  }

  void begin(String what) {
    doing = what;
    try {
      switch (what) {
        case "exit" -> System.exit(0);
        case "halt" -> Runtime.getRuntime().halt(7);
        case "spin" -> forever(Thread::onSpinWait);
        case "sleep" -> forever(LockSupport::park);
        case "heap" -> forever(() -> hoard.add(new byte[8 << 20]));
        case "stack" -> report = "" + descend(1);
        case "flood" -> forever(Mischief::babble);
        case "sounds" -> forever(() -> console.vibrate(1));
        case "chatter" -> IntStream.range(0, 100_000).forEach(System.out::println);
        case "debug" -> System.getLogger("probe").log(System.Logger.Level.TRACE, "a small thing");
        case "garbage" -> new FileOutputStream(FileDescriptor.out).write(new byte[64]);
        case "image" ->
            console.assets().image(new byte[] {-119, 'P', 'N', 'G', 13, 10, 26, 10, 1, 2});
        case "index" -> Mesh.of(new float[3], new float[3], new int[] {0, 0, 9});
        case "job" -> console.background(() -> descend(1), depth -> report = "" + depth);
        case "save" -> console.save().write(Data.empty().with("huge", "x".repeat(40 << 20)));
        case "linger" -> linger();
        case "host" ->
            report =
                ""
                    + canLoad("dev.cartouche.guest.Guest")
                    + canLoad("com.fasterxml.jackson.core.JsonFactory")
                    + canLoad("java.sql.Date");
        case "library" ->
            report = Class.forName("library.Library").getMethod("version").invoke(null).toString();
        default ->
            report =
                what.startsWith("/")
                    ? new String(console.assets().bytes(what), StandardCharsets.UTF_8)
                    : "";
      }
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  void onTick() {
    failIf(doing.equals("tick"));
  }

  void onDraw(Frame frame) {
    failIf(doing.equals("draw"));
    switch (doing) {
      case "nan" -> frame.canvas().text("?", Double.NaN, 0, TextStyle.of(10, Color.BLACK));
      case "marks" -> forever(() -> frame.canvas().box(frame.window(), 0, Color.BLACK));
      case "resources" -> {
        int[] pixels = new int[2000 * 2000];
        for (int i = 0; i < 18; i++) {
          frame.canvas().image(Image.of(2000, 2000, pixels), frame.window(), 0);
        }
      }
      default -> {}
    }
  }

  /** Leaves a thread, a shutdown hook and a process that would all go on for ever. */
  private void linger() throws IOException {
    new Thread(() -> forever(LockSupport::park)).start();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> forever(LockSupport::park)));
    Path script =
        Files.writeString(
            Files.createTempFile("Sleeper", ".java"),
            "class S { public static void main(String[] a) throws Exception { Thread.sleep(60000); } }");
    script.toFile().deleteOnExit();
    report =
        ""
            + new ProcessBuilder(
                    ProcessHandle.current().info().command().orElseThrow(), script.toString())
                .start()
                .pid();
  }

  /** Far more than the log takes, without the whole of a processor. */
  private static void babble() {
    System.out.print("flood flood flood flood\n".repeat(100));
    LockSupport.parkNanos(5_000_000);
  }

  private static boolean canLoad(String name) {
    try {
      return Class.forName(name).getName().equals(name);
    } catch (ClassNotFoundException e) {
      return false;
    }
  }

  private static int descend(long depth) {
    return depth == 0 ? 0 : descend(depth + 1) + 1;
  }

  private static void forever(Runnable step) {
    while (true) {
      step.run();
    }
  }
}
