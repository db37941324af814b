package dev.cartouche.runtime.machine;

import dev.cartouche.core.host.Online;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.guest.jobs.Daemons;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.library.AccessReport;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.remote.Address;
import dev.cartouche.runtime.remote.Downloads;
import dev.cartouche.runtime.remote.Offer;
import dev.cartouche.runtime.remote.Updates;
import dev.cartouche.runtime.store.Scheduler;
import dev.cartouche.spi.Image;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fetches for the Manage screen, on a thread of its own, since a download can take minutes. */
final class OnlineLibrary implements Online {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.runtime.remote");

  /** What a search found, and whether it was a search for updates. */
  private record Found(List<Offer> offers, boolean updates, String report) {
    static Found nothing(String report) {
      return new Found(List.of(), false, report);
    }
  }

  private final Library library;
  private final Scheduler scheduler;
  private final Consumer<String> tell;
  private final Covers<Offer> covers;

  /** By id, why a game that was picked is not installed. */
  private final Map<String, String> refusals = new ConcurrentHashMap<>();

  private volatile @Nullable Downloads downloads;
  private volatile Found found = Found.nothing("");
  private volatile Optional<Activity> activity = Optional.empty();
  private volatile boolean cancelled;

  // What games() gave last, and the things that it was worked out from.
  private List<Game> games = List.of();
  private List<Object> gamesBasis = List.of();

  OnlineLibrary(Library library, Scheduler scheduler, Consumer<String> tell) {
    this.library = library;
    this.scheduler = scheduler;
    this.tell = tell;
    covers = new Covers<>(scheduler, (decoder, offer) -> downloads().cover(offer, decoder));
  }

  @Override
  public List<Game> games() {
    List<Object> basis = List.of(found.offers(), library.catalog(), Map.copyOf(refusals));
    if (!basis.equals(gamesBasis)) {
      gamesBasis = basis;
      games = found.offers().stream().map(this::describe).toList();
    }
    return games;
  }

  @Override
  public String report() {
    return found.report();
  }

  @Override
  public Optional<Activity> activity() {
    return activity;
  }

  @Override
  public Optional<Image> cover(Game game) {
    return offerOf(game).flatMap(covers::of);
  }

  @Override
  public void visit(String address) {
    search(from -> new Found(from.gamesAt(Address.parse(address), this::progress), false, ""));
  }

  @Override
  public void checkForUpdates() {
    search(
        from -> {
          Updates updates = Updates.find(library, List.of(), from, this::progress);
          List<String> said =
              Stream.concat(updates.failures().stream(), updates.remarks().stream()).toList();
          return new Found(updates.newer(), true, String.join(" ", said));
        });
  }

  @Override
  public void install(List<Game> picked) {
    List<Offer> offers = picked.stream().flatMap(game -> offerOf(game).stream()).toList();
    start(
        () -> {
          List<String> said = new ArrayList<>();
          for (Offer offer : offers) {
            said.add(install(offer));
            tell.accept(String.join(" ", said));
          }
        });
  }

  @Override
  public void cancel() {
    cancelled = true;
  }

  void nextFrame() {
    covers.nextFrame();
  }

  void releaseCovers() {
    covers.putAway();
  }

  void close() {
    cancel();
    covers.close();
    Optional.ofNullable(downloads).ifPresent(Downloads::close);
  }

  private void search(Function<Downloads, Found> search) {
    start(
        () -> {
          found = Found.nothing("");
          refusals.clear();
          try {
            Optional.ofNullable(downloads).ifPresent(Downloads::close);
            downloads = new Downloads(library.folders());
            found = search.apply(downloads());
          } catch (Refusal refusal) {
            found = Found.nothing(refusal.getMessage());
          }
        });
  }

  private String install(Offer offer) {
    refusals.remove(offer.id());
    try {
      Jar jar = downloads().fetch(offer, this::progress);
      List<Jar> placed = new ArrayList<>();
      String done =
          found.updates()
              ? library.update(jar, placed::add)
              : library.installFrom(offer.source(), jar, false, placed::add);
      LOG.log(Level.INFO, done);
      return done + " " + AccessReport.of(placed, library).asNotice();
    } catch (Refusal refusal) {
      LOG.log(Level.INFO, refusal.getMessage());
      refusals.put(offer.id(), refusal.getMessage());
      return offer.title() + " was not installed.";
    }
  }

  private void start(Runnable request) {
    if (activity.isEmpty()) {
      cancelled = false;
      activity = Optional.of(new Activity("Connecting", 0));
      CompletableFuture<?> running =
          CompletableFuture.runAsync(() -> run(request), work -> Daemons.start("download", work));
      scheduler.onDemand(running::join);
    }
  }

  private void run(Runnable request) {
    try {
      request.run();
    } catch (CancellationException e) {
      LOG.log(Level.INFO, "The download was cancelled.");
    } catch (RuntimeException e) {
      LOG.log(Level.ERROR, "The download failed", e);
      tell.accept("The download failed; the log has the cause.");
    } finally {
      activity = Optional.empty();
    }
  }

  private void progress(String what, long bytes, long total) {
    if (cancelled) {
      throw new CancellationException();
    }
    activity = Optional.of(new Activity(what, total > 0 ? (double) bytes / total : 0));
  }

  private Game describe(Offer offer) {
    Optional<Jar> own = library.catalog().current(offer.id()).map(Entry::jar);
    Standing standing = own.isEmpty() ? Standing.NEW : Standing.UPDATE;
    String remark =
        own.map(jar -> "You have version " + jar.cartridge().version() + ".").orElse("");
    if (own.filter(jar -> jar.cartridge().version().compareTo(offer.version()) > 0).isPresent()) {
      standing = Standing.INSTALLED;
    } else if (own.filter(jar -> jar.sha256().equals(offer.sha256())).isPresent()) {
      // Installing it again is how a game that came as a file gets a source.
      boolean known = library.sourceOf(own.get()).equals(offer.source());
      standing = known ? Standing.INSTALLED : Standing.UPDATE;
      remark = known ? "" : "You have this build. Install it to take its updates from here.";
    } else if (!offer.spi().runsHere()) {
      standing = Standing.UNAVAILABLE;
      remark = offer.spi().objection();
    }
    return new Game(
        offer.id(),
        offer.name(),
        offer.version().text(),
        offer.summary(),
        offer.size(),
        standing,
        refusals.getOrDefault(offer.id(), remark));
  }

  private Optional<Offer> offerOf(Game game) {
    return found.offers().stream().filter(offer -> offer.id().equals(game.id())).findFirst();
  }

  private Downloads downloads() {
    return Objects.requireNonNull(downloads, "Nothing is offered before a search");
  }
}
