package dev.cartouche.desktop.cli;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.desktop.author.LiveProject;
import dev.cartouche.desktop.author.MavenRepository;
import dev.cartouche.desktop.window.Session;
import dev.cartouche.runtime.process.Diagnostics;
import dev.cartouche.runtime.store.FileRefusal;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "dev",
    description = "Play a project, and swap in a new build whenever a file is saved.",
    customSynopsis = "cartouche dev DIR [--debug [PORT]] [OPTIONS]")
final class DevCommand extends Subcommand {
  private static final int LAST_PORT = 65_535;

  @Parameters(paramLabel = "DIR", description = "A project, as 'new' writes one.")
  Path project = Path.of("");

  @Option(
      names = "--debug",
      arity = "0..1",
      fallbackValue = "5005",
      paramLabel = "PORT",
      order = 1,
      description =
          "Let a debugger attach to the game on 127.0.0.1; after DIR, the port can be left as 5005.")
  @Nullable Integer port;

  @Mixin final LaunchOptions launch = new LaunchOptions();

  /** Accepted as elsewhere, though here a game is always heard. */
  @Mixin final Verbosity verbosity = new Verbosity();

  @Override
  public int getAsInt() {
    if (port != null && (port < 1 || port > LAST_PORT)) {
      throw wrongUsage("'" + port + "' is not a port from 1 to " + LAST_PORT);
    }
    if (!Files.isRegularFile(project.resolve("pom.xml"))) {
      throw new Refusal("There is no pom.xml in " + project + "; 'cartouche new' makes a project.");
    }
    var diagnostics = new Diagnostics(Terminal::relay, debugPort());
    MavenRepository.in(CommonOptions.home(), Terminal::say, Terminal::relay);
    if (launch.seed == null) {
      // One seed for every build, so that what a game deals from it stays as it was.
      launch.seed = ThreadLocalRandom.current().nextLong();
    }
    try (LiveProject workshop =
        new LiveProject(
            project,
            options().openFolders(),
            id -> launch.of(id, null),
            diagnostics,
            Terminal::say)) {
      Session session =
          new Session(workshop.library(), options().size(), launch.overrides(options()), workshop);
      Shutdown.guard(
          () -> session.run(Optional.empty()),
          () -> {
            workshop.close();
            session.stop();
          });
    }
    return Main.SUCCESS;
  }

  private OptionalInt debugPort() {
    if (port == null) {
      return OptionalInt.empty();
    }
    if (ModuleFinder.ofSystem().find("jdk.jdwp.agent").isEmpty()) {
      throw new Refusal("This Java has no debugger agent; run Cartouche on a JDK.");
    }
    try {
      new ServerSocket(port, 1, InetAddress.getLoopbackAddress()).close();
    } catch (IOException e) {
      throw new FileRefusal("Port " + port + " cannot be used for a debugger", e);
    }
    Terminal.say("Attach a debugger to 127.0.0.1:" + port + ", and again after each new build.");
    return OptionalInt.of(port);
  }
}
