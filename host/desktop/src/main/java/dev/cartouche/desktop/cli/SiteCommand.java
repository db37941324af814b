package dev.cartouche.desktop.cli;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.desktop.author.ExporterProcess;
import dev.cartouche.runtime.catalog.Catalog;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.process.ExportRequest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that choose games, and leave the rest to the exporter's process. */
abstract class SiteCommand extends Subcommand {
  abstract ExportRequest request();

  @Override
  public final int getAsInt() {
    ExportRequest request = request();
    ExporterProcess exporter =
        ExporterProcess.in(CommonOptions.homeForJava(), Terminal::say, Terminal::relay);
    AtomicBoolean succeeded = new AtomicBoolean();
    Shutdown.guard(() -> succeeded.set(exporter.run(request)), exporter::stop);
    return succeeded.get() ? Main.SUCCESS : Main.FAILURE;
  }

  /** The jars of these games, or of every ready one if there are none, in the shelf's order. */
  final List<Path> jars(List<String> games) {
    Catalog catalog = games.isEmpty() ? options().openLibrary().catalog() : only(games);
    if (catalog.ready().isEmpty()) {
      throw new Refusal("No cartridge is ready, so there is nothing to export.");
    }
    return catalog.ready().stream().map(entry -> entry.jar().file()).toList();
  }

  private Catalog only(List<String> games) {
    Map<String, Entry> byId = new LinkedHashMap<>();
    for (String idOrJar : games) {
      NamedGame game = NamedGame.named(idOrJar, options());
      Entry entry = game.library().catalog().require(game.id());
      Entry earlier = byId.putIfAbsent(entry.cartridge().id(), entry);
      if (earlier != null && !earlier.jar().sha256().equals(entry.jar().sha256())) {
        throw new Refusal(
            earlier.fileName()
                + " and "
                + entry.fileName()
                + " are both "
                + entry.cartridge().id()
                + "; a site can hold only one.");
      }
    }
    return new Catalog(List.copyOf(byId.values()));
  }

  @Command(
      name = "export",
      description = "Write a static site where games play in a browser, and desktops install them.",
      customSynopsis = "cartouche export DIR [ID|JAR...] [--desktop-only] [OPTIONS]")
  static final class Export extends SiteCommand {
    @Parameters(
        index = "0",
        paramLabel = "DIR",
        description = "A new or empty folder, or an earlier export.")
    Path folder = Path.of("");

    @Parameters(
        index = "1..*",
        paramLabel = "ID|JAR",
        description = "The games; by default, every one that is ready.")
    List<String> games = new ArrayList<>();

    @Option(
        names = "--desktop-only",
        order = 1,
        description = "Publish a game that cannot run in a browser for desktops only.")
    boolean desktopOnly;

    @Override
    ExportRequest request() {
      return ExportRequest.export(
          options().openFolders(), jars(games), !games.isEmpty(), desktopOnly, folder);
    }
  }

  @Command(
      name = "serve",
      description = "Serve a site, to play in a browser or on a phone.",
      customSynopsis = "cartouche serve [DIR] [--port N] [--lan] [OPTIONS]")
  static final class Serve extends SiteCommand {
    @Parameters(
        arity = "0..1",
        paramLabel = "DIR",
        description = "What 'export' wrote; by default, a fresh export of every ready game.")
    @Nullable Path folder;

    /** The same each time, because a browser keeps its saves by address. */
    @Option(
        names = "--port",
        paramLabel = "N",
        order = 1,
        description = "The port, by default 8417; 0 takes any free one.")
    int port = 8417;

    @Option(
        names = "--lan",
        order = 2,
        description = "Let other devices on the network connect, and show a QR code.")
    boolean lan;

    @Override
    ExportRequest request() {
      if (port < 0 || port > 65535) {
        throw wrongUsage("'" + port + "' is not a port, from 0 to 65535");
      }
      List<Path> jars = folder == null ? jars(List.of()) : List.of();
      return ExportRequest.serve(options().openFolders(), jars, folder, port, lan);
    }
  }
}
