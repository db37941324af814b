package dev.cartouche.runtime.machine;

import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.host.JarDetails;
import dev.cartouche.core.host.JarInfo;
import dev.cartouche.core.host.Manager;
import dev.cartouche.core.host.Online;
import dev.cartouche.core.host.PickedFile;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.runtime.catalog.Catalog;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.library.AccessReport;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.library.Permissions;
import dev.cartouche.runtime.process.ProcessLink;
import dev.cartouche.runtime.store.Scheduler;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Changes the library and keeps a view of it fresh, off the frame's path. */
final class LibraryManager implements Manager {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.runtime.library");

  /** A catalogue in the form that the host's screens ask for on every frame. */
  record Listing(
      Catalog catalog,
      List<CartridgeInfo> ready,
      List<JarInfo> shown,
      Map<String, Entry> byId,
      Map<String, Entry> byLocation) {}

  private final Library library;
  private final Permissions permissions;
  private final AccessChecks checks;
  private final Scheduler scheduler;
  private final Predicate<Jar> hides;
  private final Consumer<String> tell;
  private volatile Listing listing;
  private @Nullable Catalog copied;
  private @Nullable OnlineLibrary online;

  LibraryManager(
      Library library,
      Permissions permissions,
      Scheduler scheduler,
      Predicate<Jar> hides,
      Consumer<String> tell) {
    this.library = library;
    this.permissions = permissions;
    this.checks = new AccessChecks(library.folders(), permissions, scheduler);
    this.scheduler = scheduler;
    this.hides = hides;
    this.tell = tell;
    listing = list(library.catalog(), hides);
    library.tell(tell);
    scheduler.poll(this::look);
  }

  Listing listing() {
    return listing;
  }

  /** Reads the folders again. */
  void look() {
    attempt(
        () -> {
          publish(library.refresh());
          checks.refresh();
          if (!library.catalog().equals(copied)) {
            library.keepCopies();
            copied = library.catalog();
          }
        });
  }

  ProcessLink.Outcome outcomeOf(Entry entry) {
    return new ProcessLink.Outcome() {
      @Override
      public void worked(Path privateCopy) {
        submit(() -> library.worked(entry, privateCopy));
      }

      @Override
      public void died(String cause, String notice) {
        submit(
            () ->
                library
                    .diedStarting(entry, cause)
                    .map(
                        earlier ->
                            " Version " + earlier.cartridge().version() + " will be used instead.")
                    .ifPresent(remedy -> tell.accept(notice + remedy)));
      }
    };
  }

  @Override
  public String folder() {
    return library.folders().plugins().get(0).toString();
  }

  @Override
  public List<JarInfo> entries() {
    return listing.shown();
  }

  @Override
  public JarDetails detailsOf(JarInfo jar) {
    Entry entry = listing.byLocation().get(jar.location());
    if (entry == null || entry.manifest() == null) {
      return JarDetails.NONE;
    }
    return new JarDetails(
        entry.cartridge().license(),
        Library.isOtherGame(entry),
        checks.accessOf(entry.jar()),
        checks.isAllowed(entry.jar()),
        entry.jar().publisher(),
        Library.isOtherGame(entry) ? "" : library.sourceOf(entry.jar()));
  }

  @Override
  public void inView(JarInfo jar) {
    Entry entry = listing.byLocation().get(jar.location());
    if (entry != null && entry.jar().isSound()) {
      checks.inView(entry.jar());
    }
  }

  @Override
  public void install(PickedFile file) {
    report(
        () -> {
          List<Jar> placed = new ArrayList<>();
          String done = library.install(Path.of(file.location()), false, placed::add);
          publish(library.catalog());
          return done + " " + AccessReport.of(placed, library).asNotice();
        });
  }

  @Override
  public void remove(JarInfo jar) {
    report(() -> library.remove(entryOf(jar)));
  }

  @Override
  public void replace(JarInfo jar) {
    report(
        () -> {
          Entry entry = entryOf(jar);
          if (!entry.jar().sha256().equals(jar.sha256())) {
            throw new Refusal("That jar has just changed; look at it again.");
          }
          return library.replace(entry);
        });
  }

  @Override
  public void enable(String id) {
    report(() -> library.enable(id));
  }

  @Override
  public void disable(String id) {
    report(() -> library.disable(id));
  }

  @Override
  public void rollback(String id) {
    report(() -> library.rollback(id));
  }

  @Override
  public void revoke(JarInfo jar) {
    report(
        () -> {
          permissions.takeBack(Objects.requireNonNull(jar.cartridge()).id());
          checks.refresh();
          return SafeText.line(jar.title(), 80) + " will ask before it next starts.";
        });
  }

  /** Made when first wanted, which keeps its classes off the way to the shelf. */
  @Override
  public Online online() {
    if (online == null) {
      online = new OnlineLibrary(library, scheduler, tell);
    }
    return online;
  }

  Optional<OnlineLibrary> onlineIfUsed() {
    return Optional.ofNullable(online);
  }

  private Entry entryOf(JarInfo jar) {
    return library.refresh().entries().stream()
        .filter(entry -> entry.info().location().equals(jar.location()))
        .findFirst()
        .orElseThrow(() -> new Refusal("That jar has already gone."));
  }

  private void report(Supplier<String> change) {
    submit(
        () -> {
          String done = change.get();
          LOG.log(Level.INFO, done);
          tell.accept(done);
        });
  }

  /** Does a chore off the frame's path, and tells the player if it is refused. */
  void submit(Runnable task) {
    scheduler.execute(() -> attempt(task));
  }

  private void attempt(Runnable task) {
    try {
      task.run();
    } catch (Refusal refusal) {
      LOG.log(Level.INFO, refusal.getMessage());
      tell.accept(refusal.getMessage());
    } catch (RuntimeException e) {
      LOG.log(Level.ERROR, "The library failed", e);
      tell.accept("The cartridges could not be read or changed; the log has the cause.");
    }
    publish(library.catalog());
  }

  private void publish(Catalog catalog) {
    if (!catalog.equals(listing.catalog()) || listing.shown().size() < catalog.entries().size()) {
      listing = list(catalog, hides);
    }
  }

  private static Listing list(Catalog catalog, Predicate<Jar> hides) {
    return new Listing(
        catalog,
        catalog.ready().stream().map(entry -> entry.cartridge().info()).toList(),
        catalog.entries().stream()
            .filter(entry -> !hides.test(entry.jar()))
            .map(Entry::info)
            .toList(),
        catalog.ready().stream()
            .collect(Collectors.toMap(entry -> entry.cartridge().id(), entry -> entry)),
        catalog.entries().stream()
            .collect(
                Collectors.toMap(
                    entry -> entry.jar().file().toString(),
                    entry -> entry,
                    (first, same) -> first)));
  }
}
