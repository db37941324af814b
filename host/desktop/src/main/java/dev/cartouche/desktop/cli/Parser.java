package dev.cartouche.desktop.cli;

import dev.cartouche.desktop.window.Size;
import dev.cartouche.render.Quality;
import dev.cartouche.runtime.text.WindowSize;
import java.lang.module.ModuleDescriptor;
import java.util.List;
import java.util.Locale;
import java.util.function.IntSupplier;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reads the arguments and runs the command they name. */
final class Parser {
  private Parser() {}

  static int run(String... arguments) {
    try {
      ParseResult parsed = parse(arguments);
      if (CommandLine.executeHelpRequest(parsed) != null) {
        return Main.SUCCESS;
      }
      return Main.run(command(parsed));
    } catch (ParameterException wrong) {
      FatalError.report(complaint(wrong), false);
      return Main.WRONG_USAGE;
    }
  }

  static IntSupplier command(ParseResult parsed) {
    List<CommandLine> named = parsed.asCommandLineList();
    return named.get(named.size() - 1).getCommand();
  }

  static ParseResult parse(String... arguments) {
    CommandLine line =
        new CommandLine(new ShelfCommand())
            .registerConverter(Long.class, Parser::wholeNumber)
            .registerConverter(Size.class, Parser::size)
            .registerConverter(Quality.class, Parser::quality)
            .setExpandAtFiles(false)
            .setOverwrittenOptionsAllowed(true)
            .setOut(Terminal.OUT)
            .setErr(Terminal.ERR);
    line.getCommandSpec().usageMessage().sortOptions(false);
    for (CommandLine command : line.getSubcommands().values()) {
      command.setStopAtPositional(command.getCommandName().equals("tool"));
      command.getCommandSpec().usageMessage().sortOptions(false);
    }
    return line.parseArgs(arguments);
  }

  private static String complaint(ParameterException wrong) {
    String cause = String.valueOf(wrong.getMessage());
    if (wrong instanceof UnmatchedArgumentException unmatched && !unmatched.isUnknownOption()) {
      String word = "'" + unmatched.getUnmatched().get(0) + "'";
      boolean bare = wrong.getCommandLine().getParent() == null;
      cause = (bare ? "There is no command " : "Unexpected argument ") + word;
    }
    String command = wrong.getCommandLine().getCommandSpec().qualifiedName();
    return cause + "; see '" + command + " --help'.";
  }

  private static Long wholeNumber(String text) {
    try {
      return Long.valueOf(text);
    } catch (NumberFormatException e) {
      throw new TypeConversionException("'" + text + "' is not a whole number that fits 64 bits");
    }
  }

  private static Size size(String text) {
    return WindowSize.parse(text)
        .map(size -> new Size((int) size.width(), (int) size.height()))
        .orElseThrow(
            () -> new TypeConversionException("'" + text + "' is not " + WindowSize.WANTED));
  }

  private static Quality quality(String text) {
    try {
      return Quality.valueOf(text.toUpperCase(Locale.ROOT));
    } catch (IllegalArgumentException e) {
      throw new TypeConversionException("'" + text + "' is not low, medium, high or auto");
    }
  }

  /** The version that the build wrote into the module. */
  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"cartouche " + number()};
    }

    static String number() {
      ModuleDescriptor module = Parser.class.getModule().getDescriptor();
      return module.rawVersion().orElseThrow();
    }
  }
}
