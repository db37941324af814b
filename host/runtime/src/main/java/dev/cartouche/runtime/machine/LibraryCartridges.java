package dev.cartouche.runtime.machine;

import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.host.Manager;
import dev.cartouche.core.host.Notice;
import dev.cartouche.core.port.Cartridges;
import dev.cartouche.core.port.GameLink;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.catalog.Catalog;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.process.Guests;
import dev.cartouche.runtime.store.Scheduler;
import dev.cartouche.spi.Image;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Offers a machine the jars in a library, each to be played in a guest process. */
final class LibraryCartridges implements Cartridges {
  private final Library library;
  private final Timing timing;
  private final Scheduler scheduler;
  private final Guests guests;
  private final Notice notice;
  private final LibraryManager manager;
  private final Covers covers;
  private @Nullable Catalog offered;
  private long frames;
  private long framesOnShelf;

  LibraryCartridges(
      Library library, Timing timing, Scheduler scheduler, Guests guests, Notice notice) {
    this.library = library;
    this.timing = timing;
    this.scheduler = scheduler;
    this.guests = guests;
    this.notice = notice;
    manager = new LibraryManager(library, scheduler, timing.hides, notice::tell);
    covers = new Covers(scheduler);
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
    return guests.connect(entry.jar(), timing.patience.get(), manager.outcomeOf(entry));
  }

  @Override
  public Optional<Image> cover(String id) {
    return frames > timing.framesBeforeCovers ? entry(id).flatMap(covers::of) : Optional.empty();
  }

  @Override
  public Optional<Manager> manager() {
    return Optional.of(manager);
  }

  @Override
  public void beforeFrame(boolean onShelf) {
    frames++;
    covers.nextFrame();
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
  }

  @Override
  public void close() {
    guests.close();
    covers.close();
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

  private Optional<Entry> entry(String id) {
    return Optional.ofNullable(manager.listing().byId().get(id));
  }
}
