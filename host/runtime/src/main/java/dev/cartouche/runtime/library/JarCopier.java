package dev.cartouche.runtime.library;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.catalog.Archives;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.store.DurableFile;
import dev.cartouche.runtime.store.FileRefusal;
import dev.cartouche.runtime.store.Trees;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts a jar in place whole or not at all. */
final class JarCopier {
  /** The first number is the process that is writing it. */
  private static final Pattern DRAFT = Pattern.compile("\\.arriving-([0-9]{1,18})-.*\\.part");

  private JarCopier() {}

  /** Copies a jar into the first folder that will take it, under a name that no other file has. */
  static Path install(Jar jar, List<Path> folders) {
    Refusal refusal = new Refusal("There is no plugins folder to install into.");
    String name = jar.cartridge().id() + "-" + jar.cartridge().version();
    for (Path folder : folders) {
      if (AppBundle.holds(folder)) {
        continue;
      }
      Path draft = folder.resolve(draftName());
      Path target = null;
      try {
        write(jar.file(), draft, jar.sha256());
        target = reserve(folder, name);
        DurableFile.rename(draft, target);
        return target;
      } catch (IOException e) {
        refusal = new FileRefusal("Could not install " + name + " in " + folder, e);
        Trees.delete(draft);
        if (target != null) {
          Trees.delete(target);
        }
      }
    }
    throw refusal;
  }

  /** Fails, leaving the target alone, unless the content is what was inspected. */
  static void copy(Path source, Path target, String sha256) throws IOException {
    Path draft = target.resolveSibling(draftName());
    try {
      write(source, draft, sha256);
      DurableFile.rename(draft, target);
    } finally {
      Trees.delete(draft);
    }
  }

  /** Deletes what copies that were killed have left in a folder. */
  static void sweep(Path folder) {
    for (Path file : Trees.children(folder)) {
      Matcher draft = DRAFT.matcher(file.getFileName().toString());
      if (draft.matches() && ProcessHandle.of(Long.parseLong(draft.group(1))).isEmpty()) {
        Trees.delete(file);
      }
    }
  }

  static String draftName() {
    return ".arriving-" + ProcessHandle.current().pid() + "-" + System.nanoTime() + ".part";
  }

  private static void write(Path source, Path draft, String sha256) throws IOException {
    Files.createDirectories(draft.toAbsolutePath().getParent());
    try (InputStream in = Files.newInputStream(source)) {
      Files.copy(in, draft);
    }
    if (!Archives.sha256(draft).equals(sha256)) {
      throw new IOException("it changed while it was being copied");
    }
    try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
      channel.force(true);
    }
  }

  /** Creates an empty file, which only one of two installs can do, since a rename would replace. */
  private static Path reserve(Path folder, String name) throws IOException {
    for (int number = 1; ; number++) {
      try {
        return Files.createFile(
            folder.resolve(name + (number == 1 ? "" : "-build-" + number) + ".jar"));
      } catch (FileAlreadyExistsException taken) {
        // The next number is tried.
      }
    }
  }
}
