package dev.cartouche.runtime.library;

import dev.cartouche.core.host.JarInfo;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.runtime.catalog.Catalog;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.catalog.PrivateCopy;
import dev.cartouche.runtime.catalog.Scanner;
import dev.cartouche.runtime.catalog.Version;
import dev.cartouche.runtime.library.Standing.Event;
import dev.cartouche.runtime.store.FileRefusal;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.runtime.store.Lock;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The player's cartridges over time. Safe on any thread, and beside other hosts. A method that
 * changes something returns a sentence saying what it did, or throws a {@link Refusal}.
 */
public final class Library {
  /** Said once, at the first install of a cartridge that it is true of. */
  public static final String RIGHTS =
      "A cartridge with full access runs with your rights, so allow only ones you trust.";

  /** Past this many, a cartridge gets its kept copy only when it is played. */
  private static final int MOST_KEPT_UNPLAYED = 32;

  private final Folders folders;
  private final Supplier<List<Jar>> source;
  private final @Nullable HistoryFile memory;
  private final SaveFolders saves;
  private List<Jar> jars = List.of();
  private Set<String> saved = Set.of();
  private volatile Catalog catalog = new Catalog(List.of());
  private volatile Consumer<String> listener =
      message -> System.getLogger("dev.cartouche.runtime.library").log(Level.WARNING, message);

  private Library(Folders folders, Supplier<List<Jar>> source, boolean remembers) {
    this.folders = folders;
    this.source = source;
    this.saves = new SaveFolders(folders);
    this.memory = remembers ? new HistoryFile(folders, message -> listener.accept(message)) : null;
  }

  /** The jars in the plugins folders. {@code tell} gets any notices for the player. */
  public static Library open(Folders folders, Consumer<String> tell) {
    Library library = unread(folders, tell);
    library.refresh();
    return library;
  }

  /** The same, but empty until the first {@link #refresh}. */
  public static Library unread(Folders folders, Consumer<String> tell) {
    Library library = new Library(folders, new Scanner(folders)::scan, true);
    library.tell(tell);
    return library;
  }

  /** Just this jar, with nothing remembered: no earlier build ever stands in for it. */
  public static Library only(Path jar, Folders folders) {
    List<Jar> one = List.of(Jar.inspect(jar));
    return only(() -> one, folders);
  }

  /** As the other {@code only}, for jars that can be different at each {@link #refresh}. */
  public static Library only(Supplier<List<Jar>> jars, Folders folders) {
    Library library = new Library(folders, jars, false);
    library.refresh();
    return library;
  }

  /** Sends notices somewhere else from now on. */
  public void tell(Consumer<String> tell) {
    listener = tell;
  }

  public Folders folders() {
    return folders;
  }

  /** As of the last refresh. It is the same object for as long as nothing changes. */
  public Catalog catalog() {
    return catalog;
  }

  /** Looks at the folders again. */
  public synchronized Catalog refresh() {
    if (read()) {
      Selection selection = select(histories());
      catalog = selection.catalog();
      noteOwners(selection.owners());
      noteArrivals();
    }
    return catalog;
  }

  /**
   * Whose the save of an id is, if anyone's. A jar that is played without being installed gets the
   * answer of the installed ones.
   */
  public synchronized Optional<Owner> ownerOf(String id) {
    Library installed = installed();
    return installed.memory().historyOf(id).owner().or(() -> installed.holderOf(id));
  }

  /** Whether a build played under a release that asked no questions. */
  synchronized boolean playedUnasked(Jar jar) {
    HistoryFile known = memory == null ? installed().memory() : memory;
    return known.historyOf(jar.cartridge().id()).playedUnasked().contains(jar.sha256());
  }

  /** Whether a jar is refused only because its id belongs to a different game. */
  public static boolean isOtherGame(Entry entry) {
    return entry.state() == JarInfo.State.REFUSED && entry.jar().isSound() && !entry.setAside();
  }

  /** Installs a jar, or the jars in a zip, beside any other versions. */
  public String install(Path file) {
    return install(file, false, placed -> {});
  }

  /**
   * As the other {@code install}. If a zip's jar is refused, the rest are still installed.
   *
   * @param replace whether a different game may take an id that is in use
   * @param placed gets each jar that is now in a plugins folder
   */
  public synchronized String install(Path file, boolean replace, Consumer<Jar> placed) {
    sweep();
    List<String> said = new ArrayList<>();
    boolean refused = false;
    try (InstallSource parcel = InstallSource.open(file, folders)) {
      for (Jar jar : parcel.jars()) {
        try {
          said.add(place(jar, replace, placed, UnaryOperator.identity()));
        } catch (Refusal refusal) {
          String what =
              jar.file().equals(file)
                  ? SafeText.line(jar.fileName(), 120)
                  : titleOf(Entry.ready(jar));
          said.add(what + " was not installed. " + refusal.getMessage());
          refused = true;
        }
      }
    }
    if (refused) {
      throw new Refusal(String.join(" ", said));
    }
    return String.join(" ", said);
  }

  /** Lets a jar in a plugins folder take its id from a different game. */
  public synchronized String replace(Entry entry) {
    return place(entry.jar(), true, placed -> {}, UnaryOperator.identity());
  }

  /** Installs a sound jar that was downloaded, and has its game updated from that address. */
  public synchronized String installFrom(
      String address, Jar jar, boolean replace, Consumer<Jar> placed) {
    sweep();
    boolean moves =
        refresh().current(jar.cartridge().id()).isPresent() && !sourceOf(jar).equals(address);
    return place(jar, replace, placed, history -> history.withSource(address))
        + (moves ? " Its updates now come from " + SafeText.line(address, 200) + "." : "");
  }

  /** Installs a sound jar as an update, which leaves a disabled game disabled. */
  public synchronized String update(Jar jar, Consumer<Jar> placed) {
    sweep();
    boolean disabled = current(jar.cartridge().id()).state() == JarInfo.State.DISABLED;
    return place(jar, false, placed, history -> history.disabled(disabled));
  }

  /** The address that an installed jar's game is updated from, or empty. It takes no lock. */
  public String sourceOf(Jar jar) {
    return memory == null ? "" : memory.sourceOf(jar.cartridge().id());
  }

  /** Whether the player rolled this version back, or this very build failed to start. */
  public synchronized boolean hasSetAside(String id, Version version, String sha256) {
    return memory().historyOf(id).hasSetAside(version, sha256);
  }

  /** Whether {@link #RIGHTS} is still to be said; asking counts as saying it. */
  public synchronized boolean takeWarning() {
    return memory().takeWarning();
  }

  /**
   * Deletes every jar of a cartridge, or else the one jar with this file name. Saves stay, and so
   * do the jars of a different game with the same id.
   */
  public synchronized String remove(String idOrFile) {
    Map<String, History> histories = histories();
    List<Entry> all = refresh().entries();
    List<Entry> family =
        all.stream()
            .filter(
                entry ->
                    Selection.idOf(entry.jar(), histories)
                        .filter(idOrFile::equalsIgnoreCase)
                        .isPresent())
            .toList();
    if (family.isEmpty()) {
      return remove(
          all.stream()
              .filter(entry -> entry.fileName().equals(idOrFile))
              .findFirst()
              .orElseThrow(() -> catalog.unknown(idOrFile)));
    }
    List<Entry> own =
        family.stream().allMatch(Library::isOtherGame)
            ? family
            : family.stream().filter(entry -> !isOtherGame(entry)).toList();
    own.stream().filter(entry -> !entry.kept()).forEach(this::delete);
    forget(idOrFile.toLowerCase(Locale.ROOT), own);
    return "Removed " + idOrFile + ". Its save is kept.";
  }

  /** Deletes one jar. Removing a kept copy removes the whole cartridge that it stands in for. */
  public synchronized String remove(Entry entry) {
    if (entry.kept()) {
      return remove(entry.cartridge().id());
    }
    Optional<String> id = Selection.idOf(entry.jar(), histories());
    Optional<Entry> standIn = id.flatMap(catalog::current).filter(Entry::kept);
    delete(entry);
    standIn.ifPresent(this::reinstate);
    refresh();
    id.filter(gone -> catalog.withId(gone).stream().allMatch(Library::isOtherGame))
        .ifPresent(gone -> forget(gone, List.of(entry)));
    return "Removed "
        + SafeText.line(entry.fileName(), 120)
        + "."
        + (id.isPresent() ? " Its save is kept." : "");
  }

  public synchronized String disable(String id) {
    Entry current = current(id);
    change(current, history -> history.disabled(true));
    return "Disabled " + titleOf(current) + ".";
  }

  /** Puts a disabled cartridge back; on one that is not, brings back any builds set aside. */
  public synchronized String enable(String id) {
    change(
        current(id), history -> history.disabled() ? history.disabled(false) : history.restored());
    return "Enabled " + titleOf(current(id)) + ".";
  }

  /** Sets the present build aside, for the one before it. */
  public synchronized String rollback(String id) {
    Entry current = current(id);
    History after =
        rolledBack(current)
            .orElseThrow(
                () ->
                    new Refusal(
                        "There is no version of "
                            + current.cartridge().id()
                            + " before "
                            + current.cartridge().version()
                            + " to roll back to."));
    if (current.kept()) {
      reinstate(current);
    }
    change(current, history -> after);
    return "Rolled back from "
        + current.cartridge().version()
        + " to "
        + titleOf(current(id))
        + ".";
  }

  /** Notes that a build drew a frame, and keeps it for when an update goes wrong. */
  public synchronized void worked(Entry entry, Path privateCopy) {
    if (memory != null) {
      note(entry, Event.DREW_A_FRAME, "");
      memory.keep(entry.jar(), privateCopy, entry.jar().file());
    }
  }

  /** Notes that a build died before its first frame, and returns any that now plays instead. */
  public synchronized Optional<Entry> diedStarting(Entry entry, String cause) {
    if (memory != null) {
      note(entry, Event.DIED_STARTING, cause);
    }
    return catalog
        .current(entry.cartridge().id())
        .filter(now -> !now.jar().sha256().equals(entry.jar().sha256()));
  }

  /** Keeps a copy of each game on the shelf, in case its jar is overwritten before it is played. */
  public synchronized void keepCopies() {
    sweep();
    if (memory != null && catalog.ready().size() <= MOST_KEPT_UNPLAYED) {
      for (Entry entry : catalog.ready()) {
        if (!entry.kept()
            && !memory.historyOf(entry.cartridge().id()).standingOf(entry.jar()).isSetAside()) {
          note(entry, Event.SEEN, "");
          memory.keep(entry.jar(), entry.jar().file());
        }
      }
    }
  }

  /** Makes a last attempt to store what is remembered. */
  public synchronized void flush() {
    if (memory != null) {
      memory.flush();
    }
  }

  private void sweep() {
    if (memory != null) {
      folders.plugins().forEach(JarCopier::sweep);
      memory.sweep();
    }
  }

  /** Returns whether anything has changed. */
  private boolean read() {
    // First, since a host that changes an id's owner puts its jar in place before it says so.
    boolean remembered = memory != null && memory.refresh();
    List<Jar> found = source.get();
    Set<String> savedNow = memory == null ? saved : saves.savedIds();
    boolean changed = remembered || !found.equals(jars) || !savedNow.equals(saved);
    jars = found;
    saved = savedNow;
    return changed;
  }

  /** The library of the plugins folders, up to date. If that is not this one, it is only read. */
  private Library installed() {
    if (memory != null) {
      refresh();
      return this;
    }
    Library installed = unread(folders, listener);
    installed.read();
    return installed;
  }

  private Optional<Owner> holderOf(String id) {
    return Owner.holder(
        memory().historyOf(id),
        familyOf(id),
        saved.contains(id),
        build -> memory().kept(id, build));
  }

  private List<Jar> familyOf(String id) {
    History history = memory().historyOf(id);
    return jars.stream()
        .filter(
            jar -> jar.manifest() == null ? history.cameFrom(jar) : jar.cartridge().id().equals(id))
        .toList();
  }

  /** Records the owners that are new, unless another host has just recorded its own. */
  private void noteOwners(Map<String, Owner> owners) {
    Map<String, UnaryOperator<History>> changes = new HashMap<>();
    owners.forEach(
        (id, owner) -> {
          Optional<Owner> before =
              memory == null ? Optional.of(owner) : memory.historyOf(id).owner();
          if (!before.equals(Optional.of(owner))) {
            changes.put(id, now -> now.owner().equals(before) ? now.ownedBy(owner) : now);
          }
        });
    if (!changes.isEmpty()) {
      memory().note(changes);
      catalog = select(histories()).catalog();
    }
  }

  /** Fixes the order of builds that share a version, before their files' dates can change. */
  private void noteArrivals() {
    Set<String> contested = new TreeSet<>();
    for (Entry entry : catalog.entries()) {
      if (entry.state() == JarInfo.State.SUPERSEDED && hasRival(entry.jar())) {
        contested.add(entry.cartridge().id());
      }
    }
    histories()
        .forEach(
            (id, history) -> {
              if (history.arrivals().size() > 1) {
                contested.add(id);
              }
            });
    if (memory != null) {
      contested.forEach(id -> remember(id, UnaryOperator.identity()));
    }
  }

  /** {@code also} changes the game's history once the jar is in place. */
  private String place(
      Jar jar, boolean replace, Consumer<Jar> onPlaced, UnaryOperator<History> also) {
    String id = jar.cartridge().id();
    Optional<Entry> before = refresh().current(id);
    Optional<Owner> holder = holderOf(id);
    if (!replace && holder.filter(owner -> !owner.admits(jar)).isPresent()) {
      throw new Refusal(holder.get().objection(jar, before.map(Entry::jar).orElse(null)));
    }
    Optional<Owner> other = holder.or(() -> lastOwnerOf(id)).filter(owner -> !owner.admits(jar));
    Optional<Jar> same =
        catalog.withId(id).stream()
            .filter(entry -> !entry.kept() && entry.jar().sha256().equals(jar.sha256()))
            .filter(entry -> other.isPresent() || !hasRival(jar))
            .map(Entry::jar)
            .findFirst();
    boolean played =
        catalog.ready().stream().anyMatch(now -> now.jar().sha256().equals(jar.sha256()));
    Jar placed;
    String moved;
    try (Lock claim = other.map(owner -> saves.claim(id, owner)).orElse(null)) {
      placed = same.orElseGet(() -> Jar.inspect(JarCopier.install(jar, folders.plugins())));
      moved = other.map(owner -> handOver(owner, jar)).orElse("");
    }
    Entry entry = Entry.ready(placed);
    note(
        id,
        history ->
            also.apply(
                history.disabled(false).after(entry, Event.RESTORED, "").withLatest(placed)));
    memory().keep(placed, placed.file());
    onPlaced.accept(placed);
    Entry current = current(id);
    String done =
        same.isPresent() && other.isEmpty()
            ? titleOf(entry) + " is already installed"
            : "Installed " + titleOf(entry);
    done +=
        other
            .filter(owner -> holder.isPresent())
            .map(owner -> " in place of " + owner.name())
            .orElse("");
    if (!current.jar().sha256().equals(jar.sha256())) {
      done += ", but version " + current.cartridge().version() + " is the one that plays";
    } else if (same.isPresent() && other.isEmpty() && !played) {
      done += ", and now plays again";
    }
    return done + "." + moved;
  }

  private Optional<Owner> lastOwnerOf(String id) {
    return Owner.last(memory().historyOf(id), familyOf(id), build -> memory().kept(id, build));
  }

  /** The last owner's jars stay, refused, so that it can take the id back. */
  private String handOver(Owner from, Jar jar) {
    String id = jar.cartridge().id();
    Owner to = from.replacedBy(jar, familyOf(id));
    // A kill must find the save's owner on record, and another host may just have changed it.
    memory()
        .change(
            id,
            history -> {
              if (history.owner().filter(now -> !now.admits(from)).isPresent()) {
                throw new Refusal("Another Cartouche has just changed who has its id; try again.");
              }
              return history.ownedBy(from);
            });
    catalog.current(id).filter(Entry::kept).ifPresent(this::reinstate);
    return saves.exchange(id, from, to, () -> memory().change(id, history -> history.ownedBy(to)));
  }

  /** Whether another build of the same version plays, which only a later arrival can displace. */
  private boolean hasRival(Jar jar) {
    return catalog
        .current(jar.cartridge().id())
        .filter(now -> now.cartridge().version().compareTo(jar.cartridge().version()) == 0)
        .filter(now -> !now.jar().sha256().equals(jar.sha256()))
        .isPresent();
  }

  /** Makes a kept copy a jar in its own right, since it stands in only while it is needed. */
  private void reinstate(Entry kept) {
    JarCopier.install(kept.jar(), folders.plugins());
  }

  private Optional<History> rolledBack(Entry from) {
    String id = from.cartridge().id();
    Map<String, History> histories = new HashMap<>(histories());
    Entry next = from;
    do {
      History history = histories.getOrDefault(id, History.NONE).after(next, Event.ROLLED_BACK, "");
      histories.put(id, history);
      next = select(histories).catalog().current(id).orElse(from);
      if (history.standingOf(next.jar()).isSetAside()) {
        return Optional.empty();
      }
    } while (next.cartridge().version().compareTo(from.cartridge().version()) > 0);
    return Optional.ofNullable(histories.get(id));
  }

  private Entry current(String id) {
    return refresh().current(id).orElseGet(() -> catalog.require(id));
  }

  private void delete(Entry entry) {
    if (AppBundle.holds(entry.jar().file())) {
      throw new Refusal(
          SafeText.line(entry.fileName(), 120)
              + " is part of the application. You can disable it instead.");
    }
    try {
      Files.deleteIfExists(entry.jar().file());
    } catch (IOException e) {
      throw new Refusal(
          new FileRefusal(
                      "Could not remove " + SafeText.line(entry.jar().file().toString(), 300), e)
                  .getMessage()
              + " You can disable it instead.");
    }
  }

  private void forget(String id, List<Entry> family) {
    memory().change(id, History::emptied);
    family.stream()
        .filter(entry -> entry.manifest() != null)
        .forEach(entry -> PrivateCopy.dropAll(entry.jar(), folders));
    refresh();
  }

  private void note(Entry entry, Event event, String cause) {
    note(entry.cartridge().id(), history -> history.after(entry, event, cause));
  }

  private void note(String id, UnaryOperator<History> change) {
    refresh();
    remember(id, change);
  }

  private void remember(String id, UnaryOperator<History> change) {
    List<Jar> own =
        jars.stream().filter(jar -> jar.isSound() && jar.cartridge().id().equals(id)).toList();
    Optional<Owner> holder = holderOf(id);
    UnaryOperator<History> whole =
        history ->
            change.apply(
                history
                    .owner()
                    .or(() -> holder)
                    .map(history::ownedBy)
                    .orElse(history)
                    .withJars(own));
    History before = memory().historyOf(id);
    if (!whole.apply(before).equals(before)) {
      memory().note(Map.of(id, whole));
      catalog = select(histories()).catalog();
    }
  }

  private void change(Entry entry, UnaryOperator<History> change) {
    memory().change(entry.cartridge().id(), change);
    refresh();
  }

  private Selection select(Map<String, History> histories) {
    return new Selection(jars, histories, saved, (id, build) -> memory().kept(id, build));
  }

  private Map<String, History> histories() {
    return memory == null ? Map.of() : memory.histories();
  }

  private HistoryFile memory() {
    if (memory == null) {
      throw new Refusal("This host runs a single jar, and manages no others.");
    }
    return memory;
  }

  private static String titleOf(Entry entry) {
    return SafeText.line(entry.cartridge().name(), 80) + " " + entry.cartridge().version();
  }
}
