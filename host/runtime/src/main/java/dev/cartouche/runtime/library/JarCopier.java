package dev.cartouche.runtime.library;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.catalog.Archives;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.store.FileRefusal;
import dev.cartouche.runtime.store.Trees;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** Puts a jar in place whole or not at all. */
final class JarCopier {
  private JarCopier() {}

  /** Copies a jar into the first folder that will take it, under a name that no other file has. */
  static Path install(Jar jar, List<Path> folders) {
    Refusal refusal = new Refusal("There is no plugins folder to install into.");
    String name = jar.cartridge().id() + "-" + jar.cartridge().version();
    for (Path folder : folders) {
      Path target = folder.resolve(name + ".jar");
      for (int number = 2; Files.exists(target, LinkOption.NOFOLLOW_LINKS); number++) {
        target = folder.resolve(name + "-build-" + number + ".jar");
      }
      try {
        copy(jar.file(), target, jar.sha256());
        return target;
      } catch (IOException e) {
        refusal = new FileRefusal("Could not install " + name + " in " + folder, e);
      }
    }
    throw refusal;
  }

  /** Fails, leaving the target alone, unless the content is what was inspected. */
  static void copy(Path source, Path target, String sha256) throws IOException {
    Path folder = Files.createDirectories(target.toAbsolutePath().getParent());
    Path draft =
        folder.resolve(
            ".arriving-" + ProcessHandle.current().pid() + "-" + System.nanoTime() + ".part");
    try {
      try (InputStream in = Files.newInputStream(source)) {
        Files.copy(in, draft);
      }
      if (!Archives.sha256(draft).equals(sha256)) {
        throw new IOException("it changed while it was being copied");
      }
      try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
        channel.force(true);
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Trees.delete(draft);
    }
  }
}
