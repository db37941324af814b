package dev.cartouche.desktop.author;

import dev.cartouche.core.host.Host;
import dev.cartouche.core.host.Screens;
import dev.cartouche.core.machine.Launch;
import dev.cartouche.core.machine.Machine;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.desktop.window.SessionHooks;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.process.Diagnostics;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.shelf.HostScreens;
import dev.cartouche.shelf.Overlay;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Game;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Keeps the latest good build of a project running in the window. */
public final class LiveProject implements SessionHooks, AutoCloseable {
  private final ProjectBuilder builder;
  private final Library library;
  private final Function<String, Launch> launch;
  private final Diagnostics diagnostics;
  private final Consumer<String> say;
  private final FailureLocator culprit = new FailureLocator();
  private volatile ProjectBuilder.Status shown =
      new ProjectBuilder.Status(true, Optional.empty(), List.of());
  private boolean begun;
  private boolean startWanted;

  /**
   * Builds nothing until the window is open.
   *
   * @param launch how to start each build, given its id
   */
  public LiveProject(
      Path project,
      Folders folders,
      Function<String, Launch> launch,
      Diagnostics diagnostics,
      Consumer<String> say) {
    this.launch = launch;
    this.diagnostics = diagnostics;
    this.say = say;
    builder = new ProjectBuilder(project, folders, diagnostics.output());
    library = Library.only(() -> shown.jar().stream().toList(), folders);
  }

  public Library library() {
    return library;
  }

  @Override
  public Diagnostics diagnostics() {
    return new Diagnostics(diagnostics.output().andThen(culprit), diagnostics.debugPort());
  }

  /** The code is the author's own, and every save makes a new build. */
  @Override
  public boolean asks() {
    return false;
  }

  @Override
  public Screens screens(HostScreens usual) {
    return new Screens() {
      @Override
      public Game shelf(Console console, Host host) {
        return new IdleScreen(console, host, () -> shown, culprit::place, () -> startWanted = true);
      }

      @Override
      public Game overlay(Console console, Host host) {
        return new Overlay(console, host, usual.statistics(), ui -> BuildBanner.draw(ui, shown));
      }
    };
  }

  @Override
  public void beforeFrame(Machine machine) {
    if (!begun) {
      begun = true;
      say.accept("Building...");
      builder.start();
    }
    ProjectBuilder.Status now = builder.status();
    if (!now.equals(shown)) {
      startWanted |= !now.jar().equals(shown.jar());
      shown = now;
      report(now);
    }
    if (startWanted) {
      startWanted = false;
      now.jar().ifPresent(jar -> start(machine, jar));
    }
  }

  @Override
  public void close() {
    builder.close();
  }

  private void report(ProjectBuilder.Status status) {
    if (!status.building() && !status.problems().isEmpty()) {
      status.problems().stream().map(BuildProblem::line).forEach(diagnostics.output());
      say.accept("The build failed; save a file to try again.");
    }
  }

  private void start(Machine machine, Jar jar) {
    culprit.forget();
    library.refresh();
    machine.host().notice().dismiss();
    try {
      machine.start(launch.apply(jar.cartridge().id()));
      say.accept("Playing " + jar.cartridge().id() + " " + jar.cartridge().version() + ".");
    } catch (Refusal refusal) {
      say.accept(refusal.getMessage());
      machine.notice().tell(refusal.getMessage());
    }
  }
}
