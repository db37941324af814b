package dev.cartouche.runtime.library;

import dev.cartouche.core.save.SaveNames;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.store.DurableFile;
import dev.cartouche.runtime.store.FileRefusal;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.runtime.store.Lock;
import dev.cartouche.runtime.store.Trees;
import dev.cartouche.runtime.text.Json;
import dev.cartouche.spi.Data;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Keeps apart the saves of different games that have one id. The owner's files are in {@code
 * saves/}, and each other game's in a labelled folder under {@code saves/set-aside/}.
 *
 * <p>Files are only ever renamed, and any of the owner's that are found set aside go back before it
 * plays. So a change of owner that is killed at any point loses nothing, and needs no journal.
 */
public final class SaveFolders {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.runtime.library");
  private static final String ENDING = ".json";

  /** No id begins like this. */
  private static final String LABEL = "_game.json";

  private final Folders folders;

  public SaveFolders(Folders folders) {
    this.folders = folders;
  }

  /**
   * The folder of a game's saves, made ready. Call it only while holding the id's claim.
   *
   * @throws Refusal if a save that was set aside cannot be brought back
   */
  public Path open(Jar game, Optional<Owner> owner) {
    String id = game.cartridge().id();
    Owner player = Owner.of(game);
    if (owner.filter(holder -> holder.admits(game)).isPresent()) {
      bringBack(id, owner.get());
      return folders.saves();
    }
    Optional<Path> own = setAside(id, player);
    if (own.isPresent() || owner.isEmpty()) {
      return own.orElse(folders.saves());
    }
    Path folder = unusedFolder(id);
    LOG.log(Level.INFO, "The id " + id + " is another game's, so this one saves in " + folder);
    try {
      label(folder, player);
    } catch (IOException e) {
      // The game can still be played, and its first save will say what is wrong.
      LOG.log(Level.WARNING, "Could not make " + folder, e);
    }
    return folder;
  }

  /** The ids whose owners have a save. */
  Set<String> savedIds() {
    Set<String> ids = new HashSet<>();
    for (Path file : Trees.children(folders.saves())) {
      String name = file.getFileName().toString();
      if (name.endsWith(ENDING)
          && SaveNames.isValid(name.substring(0, name.length() - ENDING.length()))) {
        ids.add(SaveNames.idOf(name));
      }
    }
    return ids;
  }

  /**
   * Keeps every host from an id's saves, for a change of owner.
   *
   * @throws Refusal if the owner is being played
   */
  Lock claim(String id, Owner owner) {
    try {
      Lock lock = Lock.tryTake(folders.saveLock(id));
      if (lock == null) {
        throw new Refusal(owner.name() + " is being played; close it first.");
      }
      return lock;
    } catch (IOException e) {
      throw new FileRefusal("Could not lock the save of " + owner.name(), e);
    }
  }

  /**
   * Sets one game's files aside and brings back another's, under the id's {@link #claim}.
   *
   * @param record stores the new owner, or throws
   * @return sentences that say which saves moved, each after a space
   */
  String exchange(String id, Owner from, Owner to, Runnable record) {
    bringBack(id, from);
    List<Path> files = filesOf(id, folders.saves());
    try {
      if (!files.isEmpty()) {
        Path folder = unusedFolder(id);
        label(folder, from);
        move(files, folder);
      }
      record.run();
    } catch (IOException e) {
      bringBack(id, from);
      throw new FileRefusal("Could not set aside the save of " + from.name(), e);
    } catch (Refusal unrecorded) {
      bringBack(id, from);
      throw unrecorded;
    }
    return (files.isEmpty() ? "" : " The save of " + from.name() + " is set aside.")
        + (bringBack(id, to) ? " The save of " + to.name() + " is back." : "");
  }

  /** Returns whether anything came back. A save that is already in place is never replaced. */
  private boolean bringBack(String id, Owner owner) {
    Path folder = setAside(id, owner).orElse(null);
    if (folder == null) {
      return false;
    }
    List<Path> files = filesOf(id, folder);
    if (savedIds().contains(id) && files.stream().anyMatch(this::hasNamesakeInPlace)) {
      return false;
    }
    try {
      move(files, folders.saves());
    } catch (IOException e) {
      throw new FileRefusal("Could not bring back the save in " + folder, e);
    }
    if (Trees.children(folder).equals(List.of(folder.resolve(LABEL)))) {
      Trees.delete(folder);
    }
    return !files.isEmpty();
  }

  private boolean hasNamesakeInPlace(Path file) {
    return Files.exists(folders.saves().resolve(file.getFileName()));
  }

  /** The latest, if a game has several. */
  private Optional<Path> setAside(String id, Owner game) {
    return Trees.children(parentOf(id)).stream()
        .filter(folder -> labelOf(folder).filter(game::isSameGame).isPresent())
        .max(Comparator.comparingInt(SaveFolders::numberOf));
  }

  private Path unusedFolder(String id) {
    int last =
        Trees.children(parentOf(id)).stream().mapToInt(SaveFolders::numberOf).max().orElse(0);
    return parentOf(id).resolve(String.valueOf(last + 1));
  }

  private Path parentOf(String id) {
    // The prefix keeps an id such as "con" from naming a device on Windows.
    return folders.saves().resolve("set-aside").resolve("id-" + id);
  }

  private static int numberOf(Path folder) {
    String name = folder.getFileName().toString();
    return name.matches("[0-9]{1,9}") ? Integer.parseInt(name) : 0;
  }

  /** The save, its backup, those of other schemas, and any that were damaged or replaced. */
  private static List<Path> filesOf(String id, Path folder) {
    return Trees.children(folder).stream()
        .filter(file -> file.getFileName().toString().startsWith(id + "."))
        .toList();
  }

  private static void move(List<Path> files, Path folder) throws IOException {
    for (Path file : files) {
      DurableFile.rename(file, folder.resolve(file.getFileName()));
    }
    DurableFile.syncNames(folder);
  }

  private static void label(Path folder, Owner game) throws IOException {
    DurableFile.replace(folder.resolve(LABEL), Json.file(game.toData()));
  }

  private static Optional<Owner> labelOf(Path folder) {
    try {
      return Owner.from(Data.of(Json.read(Files.readAllBytes(folder.resolve(LABEL)))));
    } catch (IOException | Json.Malformed | IllegalArgumentException e) {
      LOG.log(Level.INFO, "Could not tell whose saves are in " + folder + ": " + e);
      return Optional.empty();
    }
  }
}
