package dev.cartouche.runtime.machine;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.Host;
import dev.cartouche.runtime.Manager;
import dev.cartouche.runtime.Pace;
import dev.cartouche.runtime.catalog.Catalog;
import dev.cartouche.runtime.catalog.Covers;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.spi.Image;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a machine's view of the library fresh. In real time it works on a thread of its own, and
 * polls, since watching a folder would hold a handle on it. In lockstep it works when asked.
 */
final class Librarian implements Manager, AutoCloseable {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.runtime.library");
  private static final long POLL_MILLIS = 700;
  private static final long LAST_TASKS_MILLIS = 5000;

  private final Library library;
  private final Pace pace;
  private final Consumer<String> tell;
  private final Covers covers;
  private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
  private final Thread worker = new Thread(this::work, "librarian");
  private volatile Cards cards;
  private volatile boolean closing;
  private @Nullable Catalog copied;

  Librarian(Library library, Pace pace, Consumer<String> tell) {
    this.library = library;
    this.pace = pace;
    this.tell = tell;
    covers = new Covers(pace);
    cards = Cards.of(library.catalog(), pace);
    library.tell(tell);
    if (pace == Pace.REAL_TIME) {
      worker.setDaemon(true);
      worker.start();
    }
  }

  List<Host.Card> cards() {
    return cards.ready();
  }

  Optional<Entry> ready(String id) {
    return Optional.ofNullable(cards.byId().get(id));
  }

  Optional<Image> cover(String id) {
    return ready(id).flatMap(covers::of);
  }

  void putCoversAway() {
    covers.putAway();
  }

  /** In lockstep, as of now; in real time, as of the last poll. */
  Catalog catalog() {
    return pace == Pace.LOCKSTEP ? library.refresh() : library.catalog();
  }

  /** The shelf is about to be looked at. */
  void shelfShows() {
    if (pace == Pace.LOCKSTEP) {
      look();
    }
  }

  void worked(Entry entry, Path privateCopy) {
    submit(() -> library.worked(entry, privateCopy));
  }

  /** Adds to the notice of a failed start, if an earlier build will now play instead. */
  void diedStarting(Entry entry, String cause, String notice) {
    submit(
        () ->
            library
                .diedStarting(entry, cause)
                .ifPresent(
                    earlier ->
                        tell.accept(
                            notice
                                + " Version "
                                + earlier.cartridge().version()
                                + " will be used instead.")));
  }

  @Override
  public List<Entry> entries() {
    return cards.shown();
  }

  @Override
  public void install(Path file) {
    report(() -> library.install(file) + (library.takeWarning() ? " " + Library.RIGHTS : ""));
  }

  @Override
  public void remove(Entry entry) {
    report(() -> library.remove(entry));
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

  /** Finishes what was asked for. */
  @Override
  public void close() {
    tasks.add(() -> closing = true);
    try {
      worker.join(LAST_TASKS_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void report(Supplier<String> change) {
    submit(
        () -> {
          String done = change.get();
          LOG.log(Level.INFO, done);
          tell.accept(done);
        });
  }

  private void submit(Runnable task) {
    if (pace == Pace.REAL_TIME) {
      tasks.add(task);
    } else {
      attempt(task);
      publish(library.catalog());
    }
  }

  private void work() {
    try {
      while (true) {
        Runnable task = tasks.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
        if (task != null) {
          attempt(task);
        }
        if (closing) {
          return;
        }
        attempt(this::look);
      }
    } catch (InterruptedException e) {
      LOG.log(Level.WARNING, "The plugins folders are no longer watched", e);
    }
  }

  private void look() {
    publish(library.refresh());
    if (!library.catalog().equals(copied)) {
      library.keepCopies();
      copied = library.catalog();
      publish(copied);
    }
  }

  private void publish(Catalog catalog) {
    if (!catalog.equals(cards.catalog()) || cards.hidesAny()) {
      cards = Cards.of(catalog, pace);
    }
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
  }
}
