package dev.cartouche.desktop.cli;

import dev.cartouche.core.machine.Launch;
import dev.cartouche.desktop.gl.GraphicsException;
import dev.cartouche.desktop.window.Session;
import dev.cartouche.desktop.window.SessionHooks;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.spi.Data;
import java.util.Optional;
import java.util.function.IntSupplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code cartouche} by itself, and the parent of the other commands. */
@Command(
    name = "cartouche",
    description = "A console for 3D puzzle games. With no command, it opens the shelf.",
    versionProvider = Parser.Version.class,
    customSynopsis = "cartouche [OPTIONS] [COMMAND]",
    subcommands = {
      PlayCommand.class,
      RunCommand.class,
      ListCommand.class,
      InfoCommand.class,
      InstallCommand.class,
      UpdateCommand.class,
      CheckCommand.class,
      ManageCommand.Remove.class,
      ManageCommand.Enable.class,
      ManageCommand.Disable.class,
      ManageCommand.Rollback.class,
      ToolCommand.class,
      NewCommand.class,
      DevCommand.class,
      KeygenCommand.class,
      SignCommand.class,
      SiteCommand.Export.class,
      SiteCommand.Serve.class,
      DoctorCommand.class
    })
final class ShelfCommand implements IntSupplier {
  @Mixin final CommonOptions options = new CommonOptions();

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      order = 21,
      description = "Print the version.")
  boolean version;

  @Override
  public int getAsInt() {
    // The session reads it while the window opens.
    Library library = Library.unread(options.openFolders(), Terminal::say);
    try {
      openWindow(library, Optional.empty(), options.overrides(), SessionHooks.NONE);
      return Main.SUCCESS;
    } catch (GraphicsException.NoDisplay e) {
      Terminal.say("There is no display, so the shelf and each game are started off screen.");
      return new OffscreenTour(library, options).run() ? Main.SUCCESS : Main.FAILURE;
    }
  }

  void openWindow(Library library, Optional<Launch> launch, Data overrides, SessionHooks hooks) {
    Session session = new Session(library, options.size(), overrides, hooks);
    Shutdown.guard(() -> session.run(launch), session::stop);
  }
}
