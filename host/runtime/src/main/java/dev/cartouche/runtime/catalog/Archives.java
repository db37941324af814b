package dev.cartouche.runtime.catalog;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.runtime.store.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.util.Collections;
import java.util.HexFormat;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Reading zip files that nobody has vouched for. */
public final class Archives {
  public static final long LARGEST_PACKED = 256L << 20;
  static final long LARGEST_UNPACKED = 1L << 30;

  /** What zip files used before UTF-8, and some tools still do. Every byte is valid in it. */
  static final Charset OLD_NAMES = Charset.forName("IBM437");

  private Archives() {}

  public static ZipFile open(Path file) throws IOException {
    try {
      return new ZipFile(file.toFile());
    } catch (ZipException notUtf8OrNotZip) {
      return new ZipFile(file.toFile(), OLD_NAMES);
    }
  }

  /** Whether an entry or file is a jar, and not a hidden file or what macOS adds beside one. */
  public static boolean isJar(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    return name.regionMatches(true, name.length() - 4, ".jar", 0, 4) && !name.startsWith(".");
  }

  /**
   * Checks what an archive says of itself.
   *
   * @throws Refusal if it is past the limit, or an entry's path leads out of it
   */
  public static void check(ZipFile zip) {
    long room = LARGEST_UNPACKED;
    for (ZipEntry entry : Collections.list(zip.entries())) {
      String path = entry.getName().replace('\\', '/');
      if (path.startsWith("/") || ("/" + path + "/").contains("/../") || path.startsWith(":/", 1)) {
        throw new Refusal(
            "Its entry "
                + SafeText.quoted(entry.getName())
                + " points outside the archive, so it is not safe. Remove it.");
      }
      room -= Math.max(0, entry.getSize());
      if (room < 0) {
        throw tooLarge();
      }
    }
  }

  static Refusal tooLarge() {
    return new Refusal(
        "Unpacked, it is larger than the limit of 1 GiB. Ask its author for a smaller version.");
  }

  /** At most so many bytes of an entry, or null if there is none. */
  public static byte @Nullable [] read(ZipFile zip, String path, int most) throws IOException {
    ZipEntry entry = zip.getEntry(path);
    if (entry == null || entry.isDirectory()) {
      return null;
    }
    try (InputStream in = zip.getInputStream(entry)) {
      return in.readNBytes(most);
    }
  }

  /** Copies out an entry, which may not be longer than it says, since that is what was checked. */
  public static void copy(ZipFile zip, ZipEntry entry, OutputStream out) throws IOException {
    byte[] chunk = new byte[1 << 16];
    long left = entry.getSize();
    try (InputStream in = zip.getInputStream(entry)) {
      for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
        left -= count;
        if (left < 0) {
          throw new ZipException(SafeText.quoted(entry.getName()) + " is longer than it claims");
        }
        out.write(chunk, 0, count);
      }
    }
  }

  public static String sha256(Path file) throws IOException {
    try (DigestInputStream in =
        new DigestInputStream(Files.newInputStream(file), Sha256.digest())) {
      in.transferTo(OutputStream.nullOutputStream());
      return HexFormat.of().formatHex(in.getMessageDigest().digest());
    }
  }
}
