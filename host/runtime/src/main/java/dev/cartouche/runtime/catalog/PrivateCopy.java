package dev.cartouche.runtime.catalog;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.guest.modules.UnpackedCartridge;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.runtime.store.Trees;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** The copy of a jar that a guest loads, so that the original can be replaced while it plays. */
public final class PrivateCopy {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.runtime.catalog");

  private static final String COPIES = "cartridges";
  private static final String MARKS = "removed";
  private static final long LARGEST_SMALL = 16 << 20;
  private static @Nullable Path temporaryCache;

  private PrivateCopy() {}

  /** The folder, named by the jar's content, that holds it and its unpacked libraries. */
  public static Path of(Jar jar, Folders folders) throws IOException {
    try {
      Path copies = copiesOf(jar, folders.cache());
      Files.deleteIfExists(markOf(copies, folders));
      return in(copies, jar);
    } catch (IOException e) {
      LOG.log(
          Level.WARNING,
          "Could not copy "
              + jar.fileName()
              + " into "
              + folders.cache()
              + ", so a temporary folder is tried: "
              + e);
      return in(copiesOf(jar, temporaryCache()), jar);
    }
  }

  /** The same, for a copy that nobody has asked for yet, and so must be quick to make. */
  public static Path ofSmall(Jar jar, Folders folders) throws IOException {
    try (ZipFile original = Archives.open(jar.file())) {
      if (jar.stamp().size() + sizeOfLibraries(original) > LARGEST_SMALL) {
        throw new IOException(jar.fileName() + " is too large to be copied ahead");
      }
    }
    return of(jar, folders);
  }

  /** The folders that hold all the copies so far. The usual one is made if it can be. */
  public static synchronized List<Path> homes(Folders folders) {
    Path usual = folders.cache().resolve(COPIES);
    usual.toFile().mkdirs();
    return temporaryCache == null ? List.of(usual) : List.of(usual, temporaryCache);
  }

  /** Deletes the copies of a cartridge's other versions. Call it only while holding its save. */
  public static void dropOthers(Jar jar, Folders folders) {
    for (Path copy : Trees.children(copiesOf(jar, folders.cache()))) {
      if (!copy.endsWith(jar.sha256())) {
        Trees.delete(copy);
      }
    }
  }

  /**
   * Deletes all of a cartridge's copies, so that the next start makes a fresh one. Windows deletes
   * none that a guest has open, so those are marked for {@link #dropMarked}.
   */
  public static void dropAll(Jar jar, Folders folders) {
    Path copies = copiesOf(jar, folders.cache());
    try {
      // Marked first, or another host could end its spare and look for marks just too soon.
      Files.createDirectories(markOf(copies, folders));
      dropMarked(folders);
    } catch (IOException unmarked) {
      Trees.delete(copies);
    }
  }

  /** Deletes what {@link #dropAll} had to leave, in this host or another. */
  public static void dropMarked(Folders folders) {
    for (Path mark : Trees.children(folders.cache().resolve(MARKS))) {
      Path copies = folders.cache().resolve(COPIES).resolve(mark.getFileName());
      Trees.delete(copies);
      if (!Files.exists(copies)) {
        Trees.delete(mark);
      }
    }
  }

  private static Path markOf(Path copies, Folders folders) {
    return folders.cache().resolve(MARKS).resolve(copies.getFileName());
  }

  private static Path copiesOf(Jar jar, Path cache) {
    // The prefix keeps an id such as "con" from naming a device on Windows.
    return cache.resolve(COPIES).resolve("id-" + jar.cartridge().id());
  }

  private static synchronized Path temporaryCache() throws IOException {
    if (temporaryCache == null) {
      Path folder = Files.createTempDirectory("cartouche");
      Runtime.getRuntime().addShutdownHook(new Thread(() -> Trees.delete(folder)));
      temporaryCache = folder;
    }
    return temporaryCache;
  }

  private static Path in(Path copies, Jar jar) throws IOException {
    Path folder = copies.resolve(jar.sha256());
    if (isWhole(folder)) {
      return folder;
    }
    Path draft =
        Files.createDirectories(
            copies.resolve("draft-" + ProcessHandle.current().pid() + "-" + System.nanoTime()));
    try {
      Path copy = draft.resolve(UnpackedCartridge.JAR);
      try (InputStream original = Files.newInputStream(jar.file())) {
        Files.copy(original, copy);
      }
      // Verdicts and permissions go by this hash, and a file's dates can be made to lie.
      if (!Archives.sha256(copy).equals(jar.sha256())) {
        throw new Refusal("its jar changed just as it started; try again");
      }
      unpack(copy, Files.createDirectory(draft.resolve(UnpackedCartridge.LIBRARIES)));
      publish(draft, folder);
      return folder;
    } finally {
      Trees.delete(draft);
    }
  }

  private static void publish(Path draft, Path folder) throws IOException {
    if (!isWhole(folder)) {
      Trees.delete(folder);
    }
    try {
      Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      // Another host may have made the same copy in the meantime.
      if (!isWhole(folder)) {
        throw e;
      }
    }
  }

  /**
   * A power cut, or a program that cleans caches, can leave a copy with files missing or damaged.
   */
  private static boolean isWhole(Path folder) {
    try (ZipFile copy = new ZipFile(folder.resolve(UnpackedCartridge.JAR).toFile())) {
      List<? extends ZipEntry> libraries = NestedLibrary.entriesOf(copy);
      List<Path> files = UnpackedCartridge.filesIn(folder);
      boolean whole = files.size() == libraries.size() + 1;
      for (int i = 0; whole && i < libraries.size(); i++) {
        whole = crcOf(files.get(i + 1)) == libraries.get(i).getCrc();
      }
      return whole;
    } catch (IOException missingOrDamaged) {
      return false;
    }
  }

  private static long crcOf(Path file) throws IOException {
    try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32())) {
      in.transferTo(OutputStream.nullOutputStream());
      return in.getChecksum().getValue();
    }
  }

  private static long sizeOfLibraries(ZipFile jar) {
    return NestedLibrary.entriesOf(jar).stream().mapToLong(ZipEntry::getSize).sum();
  }

  private static void unpack(Path file, Path libraries) throws IOException {
    try {
      new ZipFile(file.toFile()).close();
    } catch (ZipException namesAreNotUtf8) {
      rewriteNames(file);
    }
    try (ZipFile jar = new ZipFile(file.toFile())) {
      int number = 0;
      for (ZipEntry entry : NestedLibrary.entriesOf(jar)) {
        Path library =
            libraries.resolve(
                NestedLibrary.nameFromFile(entry.getName()) + "-" + ++number + ".jar");
        try (OutputStream out = Files.newOutputStream(library)) {
          Archives.copy(jar, entry, out);
        }
      }
    }
  }

  /** The module system reads names only as UTF-8. */
  private static void rewriteNames(Path file) throws IOException {
    Path rewritten = file.resolveSibling("rewritten");
    try (ZipFile old = Archives.open(file);
        ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(rewritten))) {
      for (ZipEntry entry : Collections.list(old.entries())) {
        out.putNextEntry(new ZipEntry(entry.getName()));
        Archives.copy(old, entry, out);
      }
    }
    Files.move(rewritten, file, StandardCopyOption.REPLACE_EXISTING);
  }
}
