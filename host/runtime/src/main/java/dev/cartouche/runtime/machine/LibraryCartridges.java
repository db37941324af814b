package dev.cartouche.runtime.machine;

import dev.cartouche.core.host.Access;
import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.host.Manager;
import dev.cartouche.core.host.Notice;
import dev.cartouche.core.host.Question;
import dev.cartouche.core.port.Cartridges;
import dev.cartouche.core.port.GameLink;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.guest.jobs.Daemons;
import dev.cartouche.runtime.catalog.Catalog;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.library.Owner;
import dev.cartouche.runtime.library.Permissions;
import dev.cartouche.runtime.library.SaveFolders;
import dev.cartouche.runtime.machine.PendingLink.Admission;
import dev.cartouche.runtime.process.CoverDecoder;
import dev.cartouche.runtime.process.Guests;
import dev.cartouche.runtime.sandbox.Sandbox;
import dev.cartouche.runtime.store.DiskStorage;
import dev.cartouche.runtime.store.Scheduler;
import dev.cartouche.spi.Image;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Offers a machine the jars in a library, each to be played in a guest process. */
final class LibraryCartridges implements Cartridges {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.runtime.library");

  /** As long as a window waits for a game's answer. It is usually far more than is needed. */
  private static final long ADMISSION_PATIENCE_MILLIS = 40;

  private final Library library;
  private final Timing timing;
  private final boolean asks;
  private final Permissions permissions;
  private final Scheduler scheduler;
  private final Guests guests;
  private final DiskStorage storage;
  private final Notice notice;
  private final LibraryManager manager;
  private final Covers<Jar> covers;
  private @Nullable Catalog offered;
  private long frames;
  private long framesOnShelf;

  LibraryCartridges(
      Library library,
      Timing timing,
      boolean asks,
      Scheduler scheduler,
      Guests guests,
      DiskStorage storage,
      Notice notice) {
    this.library = library;
    this.timing = timing;
    this.asks = asks;
    this.scheduler = scheduler;
    this.guests = guests;
    this.storage = storage;
    this.notice = notice;
    permissions = new Permissions(library, notice::warn);
    manager = new LibraryManager(library, permissions, scheduler, timing.hides, notice::tell);
    covers = new Covers<>(scheduler, CoverDecoder::decode);
  }

  @Override
  public List<CartridgeInfo> ready() {
    return manager.listing().ready();
  }

  @Override
  public CartridgeInfo require(String id) {
    scheduler.onDemand(library::refresh);
    return library.catalog().require(id).cartridge().info();
  }

  @Override
  public GameLink connect(String id) {
    Entry entry = library.catalog().require(id);
    framesOnShelf = 0;
    CompletableFuture<Admission> admission =
        CompletableFuture.supplyAsync(
            () -> admit(entry), work -> Daemons.named("admission").newThread(work).start());
    try {
      // A script always waits, and so does a window that has nothing on screen yet.
      boolean patient = timing == Timing.SCRIPT || frames == 0;
      admission.get(patient ? Long.MAX_VALUE : ADMISSION_PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
    } catch (ExecutionException | TimeoutException e) {
      // The link reports the one, and outlasts the other.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return new PendingLink(admission);
  }

  @Override
  public Optional<Image> cover(String id) {
    return frames > timing.framesBeforeCovers
        ? entry(id)
            .map(Entry::jar)
            .filter(jar -> !jar.cartridge().cover().isEmpty())
            .flatMap(covers::of)
        : Optional.empty();
  }

  @Override
  public Optional<Manager> manager() {
    return Optional.of(manager);
  }

  @Override
  public void beforeFrame(boolean onShelf) {
    frames++;
    covers.nextFrame();
    manager.onlineIfUsed().ifPresent(OnlineLibrary::nextFrame);
    if (onShelf) {
      scheduler.onDemand(manager::look);
    }
    if (onShelf && framesOnShelf >= timing.framesBeforeSpare) {
      renewStaleSpare();
    }
    if (onShelf && !ready().isEmpty() && ++framesOnShelf == timing.framesBeforeSpare) {
      try {
        guests.startSpare();
      } catch (Refusal noJava) {
        notice.tell(noJava.getMessage());
      }
    }
  }

  @Override
  public void inView(String id) {
    entry(id).map(Entry::jar).ifPresent(guests::preload);
  }

  @Override
  public void releaseCovers() {
    covers.putAway();
    manager.onlineIfUsed().ifPresent(OnlineLibrary::releaseCovers);
  }

  @Override
  public void close() {
    guests.close();
    covers.close();
    manager.onlineIfUsed().ifPresent(OnlineLibrary::close);
    scheduler.close();
    library.flush();
  }

  private void renewStaleSpare() {
    Catalog now = manager.listing().catalog();
    if (!now.equals(offered)) {
      offered = now;
      if (guests.endSpareUnlessAmong(now.ready().stream().map(Entry::jar).toList())) {
        framesOnShelf = timing.framesBeforeSpare - 1L;
      }
    }
  }

  /** The id's save is claimed by now, so its owner cannot change. */
  private Admission admit(Entry entry) {
    String id = entry.cartridge().id();
    Optional<Owner> owner = library.ownerOf(id);
    permissions.endTrustInKeyIfSandboxed(entry.jar());
    Optional<Question> question = asks ? questionAbout(entry.jar()) : Optional.empty();
    return new Admission(
        question,
        () -> manager.submit(permissions.allow(entry.jar())),
        () -> {
          storage.keepIn(id, new SaveFolders(library.folders()).open(entry.jar(), owner));
          return guests.connect(entry.jar(), timing.patience.get(), manager.outcomeOf(entry));
        });
  }

  private Optional<Question> questionAbout(Jar jar) {
    Access access = Sandbox.verdictOf(jar, library.folders()).access();
    if (access.isSandboxed() || permissions.allows(jar)) {
      return Optional.empty();
    }
    LOG.log(Level.INFO, "Asking whether " + jar.cartridge().id() + " may have full access");
    return Optional.of(new Question(access, jar.publisher()));
  }

  private Optional<Entry> entry(String id) {
    return Optional.ofNullable(manager.listing().byId().get(id));
  }
}
