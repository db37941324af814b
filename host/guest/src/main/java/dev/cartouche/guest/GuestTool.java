package dev.cartouche.guest;

import dev.cartouche.core.play.Failures;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.guest.modules.CartridgeLayer;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.spi.ToolProvider;

/**
 * The main class of a process that runs a cartridge's command line. Its arguments are the unpacked
 * cartridge's folder, its id, then the tool's own, all as {@link ToolArguments}.
 */
public final class GuestTool {
  private GuestTool() {}

  public static void main(String[] encoded) {
    String[] arguments = ToolArguments.decode(encoded);
    ProcessHandle.current().parent().ifPresent(GuestTool::endWith);
    Exit.takeChildrenAlong();
    PrintWriter out = writerOn(FileDescriptor.out);
    PrintWriter err = writerOn(FileDescriptor.err);
    int status = 1;
    try {
      Optional<ToolProvider> tool =
          new CartridgeLayer(Path.of(arguments[0]), false).provider(ToolProvider.class);
      if (tool.isPresent()) {
        status = tool.get().run(out, err, Arrays.copyOfRange(arguments, 2, arguments.length));
      } else {
        err.println("The cartridge " + arguments[1] + " has no command line.");
      }
    } catch (Throwable failure) {
      err.println(
          "The cartridge's tool failed (" + SafeText.line(Failures.summary(failure), 400) + ").");
    } finally {
      out.flush();
      err.flush();
      System.out.flush();
      Exit.now(status);
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Its one action never returns.
  private static void endWith(ProcessHandle host) {
    host.onExit().thenRun(() -> Exit.now(1));
  }

  private static PrintWriter writerOn(FileDescriptor descriptor) {
    return new PrintWriter(
        new ToolOutput(
            new OutputStreamWriter(new FileOutputStream(descriptor), StandardCharsets.UTF_8)),
        true);
  }
}
