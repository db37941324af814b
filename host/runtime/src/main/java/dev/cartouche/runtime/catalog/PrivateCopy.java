package dev.cartouche.runtime.catalog;

import dev.cartouche.guest.CartridgeLayer;
import dev.cartouche.runtime.Folders;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collections;
import java.util.HexFormat;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The copy of a jar that a guest loads, so that the original can be replaced while it plays. */
public final class PrivateCopy {
  private static final String LIBRARIES = "META-INF/lib/";

  private PrivateCopy() {}

  /** The folder, named by the jar's content, that holds it and its unpacked libraries. */
  public static Path of(Path jar, Folders folders) throws IOException {
    Path copies = Files.createDirectories(folders.cache().resolve("cartridges"));
    Path folder = copies.resolve(sha256(jar));
    if (!Files.isDirectory(folder)) {
      Path draft = Files.createTempDirectory(copies, "draft");
      unpack(
          Files.copy(jar, draft.resolve(CartridgeLayer.JAR)),
          draft.resolve(CartridgeLayer.LIBRARIES));
      Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
    }
    return folder;
  }

  private static void unpack(Path file, Path libraries) throws IOException {
    Files.createDirectory(libraries);
    try (ZipFile jar = new ZipFile(file.toFile())) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        String name = entry.getName();
        if (name.matches(LIBRARIES + "[^/\\\\:]+\\.jar")) {
          try (InputStream in = jar.getInputStream(entry)) {
            Files.copy(in, libraries.resolve(name.substring(LIBRARIES.length())));
          }
        }
      }
    }
  }

  private static String sha256(Path file) throws IOException {
    try (DigestInputStream in =
        new DigestInputStream(Files.newInputStream(file), MessageDigest.getInstance("SHA-256"))) {
      in.transferTo(OutputStream.nullOutputStream());
      return HexFormat.of().formatHex(in.getMessageDigest().digest());
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java has SHA-256", e);
    }
  }
}
