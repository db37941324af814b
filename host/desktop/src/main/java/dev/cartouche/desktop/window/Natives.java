package dev.cartouche.desktop.window;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.cartouche.runtime.Folders;
import dev.cartouche.runtime.Refusal;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.lwjgl.sdl.SDL;
import org.lwjgl.system.Configuration;

/** LWJGL's native libraries, which must be unpacked somewhere that programs can run from. */
public final class Natives {
  private static boolean loaded;

  private Natives() {}

  /**
   * Loads them from the temporary folder, or else from the cache. Call it before any use of SDL.
   *
   * @throws Refusal if they will not load
   */
  public static synchronized void load(Folders folders) {
    if (loaded) {
      return;
    }
    // LWJGL would name the folder after the user, accents and all.
    String user = System.getProperty("user.name", "");
    Configuration.SHARED_LIBRARY_EXTRACT_DIRECTORY.set(
        "lwjgl_" + (isAscii(user) ? user : Integer.toHexString(user.hashCode())));
    // The trial is slow, and a launcher that has them unpacked already needs no folder.
    if (Configuration.LIBRARY_PATH.get() == null && !canRunFrom(temporaryFolder())) {
      Configuration.SHARED_LIBRARY_EXTRACT_PATH.set(folders.cache().resolve("natives").toString());
    }
    if (!Configuration.DEBUG.get(false)) {
      // Its advice on a failure is for programmers.
      Configuration.DEBUG_STREAM.set(
          new PrintStream(OutputStream.nullOutputStream(), false, US_ASCII));
    }
    try {
      SDL.getLibrary();
      loaded = true;
    } catch (LinkageError failure) {
      System.getLogger(Natives.class.getName()).log(Level.ERROR, "SDL did not load", failure);
      throw new Refusal(
          "Cartouche's native libraries will not load, so install its build for "
              + System.getProperty("os.name")
              + " on "
              + System.getProperty("os.arch")
              + " and let programs run from "
              + temporaryFolder()
              + " or "
              + folders.cache()
              + " ("
              + cause(failure)
              + ").");
    }
  }

  public static Path temporaryFolder() {
    return Path.of(System.getProperty("java.io.tmpdir"));
  }

  /** Whether a library can be written to this folder and then loaded. */
  public static boolean canRunFrom(Path folder) {
    try {
      Path trial = Files.createTempFile(folder, "cartouche", null);
      try {
        // On a noexec mount, a file is not executable whatever its permissions.
        return trial.toFile().setExecutable(true) && Files.isExecutable(trial);
      } finally {
        Files.delete(trial);
      }
    } catch (IOException unwritable) {
      return false;
    }
  }

  private static boolean isAscii(String text) {
    return US_ASCII.newEncoder().canEncode(text);
  }

  private static String cause(Throwable failure) {
    Throwable deeper = failure.getCause();
    return deeper == null
        ? Objects.requireNonNullElse(failure.getMessage(), "no reason given")
        : cause(deeper);
  }
}
