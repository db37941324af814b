package dev.cartouche.desktop.cli;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.library.AccessReport;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.remote.Downloads;
import dev.cartouche.runtime.remote.Offer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The commands that put jars in the library, and go on to the next when one is refused. */
abstract class InstallingCommand extends Subcommand {
  private boolean failed;
  private boolean warns;

  abstract void run(Library library);

  @Override
  public final int getAsInt() {
    run(Library.open(options().openFolders(), Terminal::say));
    if (warns) {
      Terminal.say(Library.RIGHTS);
    }
    return failed ? Main.FAILURE : Main.SUCCESS;
  }

  final void fail(String why) {
    Terminal.say(why);
    failed = true;
  }

  /** Not even Ctrl-C leaves a part of a download behind. */
  static void download(Library library, Consumer<Downloads> work) {
    try (Downloads downloads = new Downloads(library.folders())) {
      Shutdown.guard(() -> work.accept(downloads), downloads::close);
    }
  }

  /** Downloads a build, and hands it to {@code change}. */
  final void install(
      Library library,
      Downloads downloads,
      Offer offer,
      BiFunction<Jar, Consumer<Jar>, String> change) {
    install(
        library,
        placed -> {
          try {
            return change.apply(ProgressBar.during(bar -> downloads.fetch(offer, bar)), placed);
          } catch (Refusal refusal) {
            throw new Refusal(offer.title() + " was not installed. " + refusal.getMessage());
          }
        });
  }

  /** Says what {@code change} did, where the jars are, and what they can reach. */
  final void install(Library library, Function<Consumer<Jar>, String> change) {
    List<Jar> placed = new ArrayList<>();
    try {
      Set<Path> before = filesIn(library).collect(Collectors.toSet());
      String done = change.apply(placed::add);
      Terminal.print(
          done
              + filesIn(library)
                  .filter(jar -> !before.contains(jar))
                  .map(jar -> " It is " + jar + ".")
                  .collect(Collectors.joining()));
    } catch (Refusal refusal) {
      fail(refusal.getMessage());
    }
    AccessReport report = AccessReport.of(placed, library);
    Terminal.print(report.sentences());
    warns |= report.warns();
  }

  private static Stream<Path> filesIn(Library library) {
    return library.catalog().entries().stream()
        .filter(entry -> !entry.kept())
        .map(entry -> entry.jar().file());
  }
}
