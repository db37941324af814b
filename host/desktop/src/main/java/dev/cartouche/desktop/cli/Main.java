package dev.cartouche.desktop.cli;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.desktop.gl.GraphicsException;
import dev.cartouche.desktop.launch.ClassDataMarks;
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

  private static boolean windowed;

  private Main() {}

  public static void main(String[] given) {
    Shutdown.install();
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> Terminal.say(logged(failure)));
    int status = FAILURE;
    try {
      String[] arguments = WindowsArguments.orElse(given);
      IntSupplier plain = QuickParser.read(arguments);
      status = plain == null ? Parser.run(arguments) : run(plain);
    } catch (Refusal | GraphicsException | UncheckedIOException | InvalidPathException refusal) {
      FatalError.report(String.valueOf(refusal.getMessage()), windowed);
    } catch (RuntimeException | Error fault) {
      FatalError.report(logged(fault), windowed);
    }
    System.exit(status);
  }

  /** Runs a command that either parser has read. */
  static int run(IntSupplier command) {
    String kind = kindOf(command);
    windowed = kind.equals("shelf") || kind.equals("play");
    ClassDataMarks.note(kind);
    return command.getAsInt();
  }

  private static String kindOf(IntSupplier command) {
    if (command instanceof ShelfCommand) {
      return "shelf";
    } else if (command instanceof ListCommand) {
      return "list";
    } else if (command instanceof PlayCommand) {
      return "play";
    }
    return command instanceof RunCommand ? "run" : ClassDataMarks.OTHER;
  }

  /** Logs a fault, and returns the sentence for the player. */
  private static String logged(Throwable fault) {
    System.getLogger("dev.cartouche.desktop").log(Level.ERROR, "Unexpected failure", fault);
    String where = LogQueue.shared().file().map(file -> "; the details are in " + file).orElse("");
    return "Something went wrong (" + fault + ")" + where + ".";
  }
}
