package dev.cartouche.runtime.library;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.catalog.Archives;
import dev.cartouche.runtime.catalog.FileStamp;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.catalog.Manifest;
import dev.cartouche.runtime.store.Backoff;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.runtime.store.SharedDocument;
import dev.cartouche.runtime.store.Trees;
import dev.cartouche.spi.Data;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The file {@code cartridges.json}, with the copies of earlier builds that it refers to. */
final class HistoryFile {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.runtime.library");
  private static final String CARTRIDGES = "cartridges";
  private static final String WARNED = "toldOfRights";

  private final Path file;
  private final Path copies;
  private final SharedDocument document;
  private final Map<Path, Jar> inspected = new HashMap<>();
  private @Nullable FileStamp stamp;
  private volatile Data stored = Data.empty();

  /** Changes that count already, though the file could not be written. */
  private final List<UnaryOperator<Data>> unwritten = new ArrayList<>();

  private final Backoff backoff = new Backoff();
  private long nextRetryNanos;

  HistoryFile(Folders folders, Consumer<String> tell) {
    file = folders.data().resolve("cartridges.json");
    copies = folders.data().resolve("kept");
    document = new SharedDocument(file, folders.locks(), tell);
  }

  /** Reads the file if any host has changed it, and says whether one has. */
  boolean refresh() {
    if (System.nanoTime() - nextRetryNanos >= 0) {
      flush();
    }
    FileStamp now = FileStamp.of(file);
    if (Objects.equals(now, stamp)) {
      return false;
    }
    stamp = now;
    stored = withUnwritten(document.read());
    return true;
  }

  /** By id. */
  Map<String, History> histories() {
    Map<String, History> histories = new TreeMap<>();
    Data all = stored.child(CARTRIDGES);
    all.values().keySet().stream()
        .filter(Manifest::isId)
        .forEach(id -> histories.put(id, historyOf(id)));
    return histories;
  }

  History historyOf(String id) {
    return History.from(stored.child(CARTRIDGES).child(id));
  }

  /** Safe on any thread, and cheap. */
  String sourceOf(String id) {
    return stored.child(CARTRIDGES).child(id).text("source", "");
  }

  /**
   * Changes a history, and deletes the copies that it no longer needs.
   *
   * @throws Refusal if the file cannot be written
   */
  void change(String id, UnaryOperator<History> change) {
    write(editOf(Map.of(id, change)));
    dropUnwantedCopies(id);
  }

  /** Bookkeeping that no game or install should stop for: what fails is written later. */
  void note(Map<String, UnaryOperator<History>> changes) {
    UnaryOperator<Data> edit = editOf(changes);
    try {
      write(edit);
      changes.keySet().forEach(this::dropUnwantedCopies);
    } catch (Refusal e) {
      LOG.log(Level.WARNING, e.getMessage());
      unwritten.add(edit);
      stored = edit.apply(stored);
      putOffRetry();
    }
  }

  /** Tries again to write what was only noted. */
  void flush() {
    try {
      if (!unwritten.isEmpty()) {
        write(UnaryOperator.identity());
        LOG.log(Level.INFO, file + " is written again.");
      }
    } catch (Refusal still) {
      putOffRetry();
    }
  }

  /** Deletes what killed copies have left. */
  void sweep() {
    Trees.children(copies).forEach(JarCopier::sweep);
  }

  /** True the first time it is ever asked, and each time if that cannot be remembered. */
  boolean takeWarning() {
    if (stored.flag(WARNED, false)) {
      return false;
    }
    try {
      write(before -> before.with(WARNED, true));
    } catch (Refusal e) {
      LOG.log(Level.INFO, e.getMessage());
    }
    return true;
  }

  /** Keeps a copy of a jar from the first of these files that still has its content. */
  void keep(Jar jar, Path... sources) {
    Path copy = copyOf(jar.cartridge().id(), jar.cartridge().version().text(), jar.sha256());
    for (int i = 0; i < sources.length && !Files.exists(copy); i++) {
      try {
        JarCopier.copy(sources[i], copy, jar.sha256());
      } catch (IOException e) {
        LOG.log(Level.INFO, "Could not keep a copy of " + sources[i] + ": " + e);
      }
    }
  }

  /** The kept copy of a build, if it is whole and can run here. */
  Optional<Jar> kept(String id, Build build) {
    Path copy = copyOf(id, build.version(), build.sha256());
    FileStamp now = FileStamp.of(copy);
    if (now == null) {
      inspected.remove(copy);
      return Optional.empty();
    }
    Jar jar =
        inspected.compute(
            copy,
            (path, before) ->
                before != null && before.stamp().equals(now) ? before : Jar.inspect(path));
    return Optional.of(jar)
        .filter(found -> found.isSound() && found.sha256().equals(build.sha256()));
  }

  private void dropUnwantedCopies(String id) {
    List<Path> wanted =
        historyOf(id).standIns().stream()
            .map(build -> copyOf(id, build.version(), build.sha256()))
            .toList();
    Trees.children(folderOf(id)).stream()
        .filter(copy -> Archives.isJar(copy.getFileName().toString()) && !wanted.contains(copy))
        .forEach(Trees::delete);
  }

  private void write(UnaryOperator<Data> edit) {
    stored = document.update(before -> edit.apply(withUnwritten(before)));
    unwritten.clear();
    backoff.reset();
  }

  private void putOffRetry() {
    nextRetryNanos = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(backoff.nextMillis());
  }

  private Data withUnwritten(Data onDisk) {
    Data all = onDisk;
    for (UnaryOperator<Data> edit : unwritten) {
      all = edit.apply(all);
    }
    return all;
  }

  private static UnaryOperator<Data> editOf(Map<String, UnaryOperator<History>> changes) {
    return before -> {
      Data known = before.child(CARTRIDGES);
      Map<String, Object> all = new TreeMap<>(known.values());
      changes.forEach(
          (id, change) -> {
            History history = change.apply(History.from(known.child(id)));
            all.compute(id, (key, old) -> history.equals(History.NONE) ? null : history.toData());
          });
      return before.with(CARTRIDGES, Data.of(all));
    };
  }

  private Path folderOf(String id) {
    return copies.resolve("id-" + id);
  }

  private Path copyOf(String id, String version, String sha256) {
    return folderOf(id).resolve(id + "-" + version + "-" + sha256.substring(0, 8) + ".jar");
  }
}
