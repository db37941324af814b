package dev.cartouche.desktop.cli;

import dev.cartouche.runtime.library.Library;
import java.util.function.BiFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The commands that change one installed cartridge. */
abstract class ManageCommand extends Subcommand {
  @Parameters(paramLabel = "ID", description = "The cartridge, as 'list' shows it.")
  String id = "";

  private final BiFunction<Library, String, String> change;

  ManageCommand(BiFunction<Library, String, String> change) {
    this.change = change;
  }

  @Override
  public final int getAsInt() {
    Terminal.print(change.apply(options().openLibrary(), id));
    return Main.SUCCESS;
  }

  @Command(
      name = "remove",
      description = "Delete a cartridge's jars, or one jar by file name. Its save is kept.",
      customSynopsis = "cartouche remove ID [OPTIONS]")
  static final class Remove extends ManageCommand {
    Remove() {
      super(Library::remove);
    }
  }

  @Command(
      name = "enable",
      description = "Put a disabled cartridge back, or undo a rollback.",
      customSynopsis = "cartouche enable ID [OPTIONS]")
  static final class Enable extends ManageCommand {
    Enable() {
      super(Library::enable);
    }
  }

  @Command(
      name = "disable",
      description = "Take a cartridge off the shelf without deleting it.",
      customSynopsis = "cartouche disable ID [OPTIONS]")
  static final class Disable extends ManageCommand {
    Disable() {
      super(Library::disable);
    }
  }

  @Command(
      name = "rollback",
      description = "Go back to a cartridge's previous version.",
      customSynopsis = "cartouche rollback ID [OPTIONS]")
  static final class Rollback extends ManageCommand {
    Rollback() {
      super(Library::rollback);
    }
  }
}
