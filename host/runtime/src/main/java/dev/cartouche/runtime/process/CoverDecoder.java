package dev.cartouche.runtime.process;

import dev.cartouche.core.wire.Input;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.Request;
import dev.cartouche.runtime.catalog.Archives;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.spi.Image;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.util.Optional;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Decodes covers in a guest of their own, since the JDK's JPEG reader is native code. The guest is
 * started when it is first needed, and lasts until {@link #close}.
 */
public final class CoverDecoder implements AutoCloseable {
  public static final int LARGEST_FILE = 8 << 20;

  private @Nullable GuestProcess guest;

  public CoverDecoder() {}

  /** Empty, with the cause in the log, if the cover is unusable. */
  public Optional<Image> decode(Jar jar) {
    try {
      return decode(read(jar), jar.fileName());
    } catch (IOException | RuntimeException e) {
      return unusable(jar.fileName(), e);
    }
  }

  /** The same for a cover by itself, which the log says is of {@code owner}. */
  public synchronized Optional<Image> decode(Input.File file, String owner) {
    try {
      guest =
          guest == null ? new GuestProcess(Diagnostics.NONE, GuestProcess.Kind.SANDBOXED) : guest;
      guest.send(new Request.Decode(file));
      Reply reply = new Patience.OfScript().await(guest);
      if (reply instanceof Reply.Decoded decoded) {
        return Optional.of(decoded.image());
      }
      boolean again = guest.wasStoppedByConfinement();
      close();
      if (again) {
        return decode(file, owner);
      }
      throw new IOException(reply instanceof Reply.Failed failed ? failed.cause() : "no picture");
    } catch (IOException | RuntimeException e) {
      return unusable(owner, e);
    }
  }

  @Override
  public synchronized void close() {
    if (guest != null) {
      guest.close();
      guest = null;
    }
  }

  private static Optional<Image> unusable(String owner, Exception cause) {
    System.getLogger("dev.cartouche.runtime.catalog")
        .log(Level.WARNING, "The cover of " + owner + " is unusable: " + cause.getMessage());
    return Optional.empty();
  }

  private static Input.File read(Jar jar) throws IOException {
    String path = jar.cartridge().cover().replaceFirst("^\\.?/", "");
    try (ZipFile zip = Archives.open(jar.file())) {
      byte[] bytes =
          Archives.read(zip, zip.getEntry(path) == null ? "META-INF/" + path : path, LARGEST_FILE);
      if (bytes == null) {
        throw new IOException("there is no such file in the jar");
      }
      return new Input.File(path, bytes);
    }
  }
}
