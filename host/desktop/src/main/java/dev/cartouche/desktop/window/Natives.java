package dev.cartouche.desktop.window;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.cartouche.core.text.Refusal;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.System.Logger.Level;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Objects;
import org.lwjgl.sdl.SDL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Library;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;
import org.lwjgl.system.linux.DynamicLinkLoader;

/** LWJGL's native libraries, which lie unpacked in the folder that the launcher names. */
public final class Natives {
  private Natives() {}

  /**
   * Loads them. Call it before any use of SDL.
   *
   * @throws Refusal if they will not load
   */
  public static void load() {
    try {
      loadCore();
      SDL.getLibrary();
    } catch (LinkageError failure) {
      System.getLogger(Natives.class.getName()).log(Level.ERROR, "SDL did not load", failure);
      throw new Refusal(
          "Cartouche's native libraries will not load, so install its build for "
              + System.getProperty("os.name")
              + " on "
              + System.getProperty("os.arch")
              + " on a disk that can run programs"
              + " ("
              + cause(failure)
              + ").");
    }
  }

  /**
   * Loads only what calls into the C library need. One thread does so at a time, since LWJGL's
   * classes initialise each other.
   *
   * @throws LinkageError if it will not load
   */
  public static synchronized void loadCore() {
    if (!Configuration.DEBUG.get(false)) {
      // Its advice on a failure is for programmers.
      Configuration.DEBUG_STREAM.set(
          new PrintStream(OutputStream.nullOutputStream(), false, US_ASCII));
    }
    if (Platform.get() == Platform.WINDOWS) {
      avoidUnnameableFolders();
    }
    Library.initialize();
    MemoryStack.stackPush().close();
  }

  /** Returns the C heap's free pages to the system, which glibc does only when asked. */
  static void trimHeap() {
    if (Platform.get() == Platform.LINUX) {
      long program = DynamicLinkLoader.dlopen((CharSequence) null, DynamicLinkLoader.RTLD_LAZY);
      long trim = DynamicLinkLoader.dlsym(program, "malloc_trim");
      if (trim != 0) {
        JNI.invokePI(0L, trim);
      }
    }
  }

  /**
   * Java loads a DLL only by its long name, in the ANSI code page. From a folder that has no such
   * name, LWJGL is made to copy them off the class path.
   */
  private static void avoidUnnameableFolders() {
    if (!hasAnsiName(System.getProperty("cartouche.home", "."))) {
      Configuration.SHARED_LIBRARY_EXTRACT_FORCE.set(true);
      if (!hasAnsiName(System.getProperty("java.io.tmpdir"))
          || !isAnsi(System.getProperty("user.name"))) {
        // Users cannot read each other's folders there.
        String own = "cartouche-" + Integer.toHexString(System.getProperty("user.home").hashCode());
        Configuration.SHARED_LIBRARY_EXTRACT_PATH.set(
            Path.of(System.getenv("SystemRoot"), "Temp", own).toString());
      }
    }
  }

  private static boolean hasAnsiName(String folder) {
    try {
      return isAnsi(new File(folder).getCanonicalPath());
    } catch (IOException e) {
      return false;
    }
  }

  private static boolean isAnsi(String text) {
    return Charset.forName(System.getProperty("sun.jnu.encoding")).newEncoder().canEncode(text);
  }

  private static String cause(Throwable failure) {
    Throwable deeper = failure.getCause();
    return deeper == null
        ? Objects.requireNonNullElse(failure.getMessage(), "no reason given")
        : cause(deeper);
  }
}
