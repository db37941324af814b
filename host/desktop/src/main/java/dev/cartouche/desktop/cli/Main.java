package dev.cartouche.desktop.cli;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.desktop.gl.GraphicsException;
import dev.cartouche.desktop.log.LogQueue;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.nio.file.InvalidPathException;
import java.util.function.IntSupplier;

/** Where the launchers start. Every failure ends here, as one sentence and an exit code. */
public final class Main {
  static final int SUCCESS = 0;
  static final int FAILURE = 1;
  static final int WRONG_USAGE = 2;

  private Main() {}

  public static void main(String[] arguments) {
    Shutdown.install();
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> reportFault(failure));
    int status = FAILURE;
    try {
      IntSupplier plain = QuickParser.read(arguments);
      status = plain == null ? Parser.run(arguments) : plain.getAsInt();
    } catch (Refusal | GraphicsException | UncheckedIOException | InvalidPathException refusal) {
      Terminal.say(String.valueOf(refusal.getMessage()));
    } catch (RuntimeException | Error fault) {
      reportFault(fault);
    }
    System.exit(status);
  }

  private static void reportFault(Throwable fault) {
    System.getLogger("dev.cartouche.desktop").log(Level.ERROR, "Unexpected failure", fault);
    String where = LogQueue.shared().file().map(file -> "; the details are in " + file).orElse("");
    Terminal.say("Something went wrong (" + fault + ")" + where + ".");
  }
}
