package dev.cartouche.desktop.window;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.cartouche.core.text.Refusal;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.System.Logger.Level;
import java.util.Objects;
import org.lwjgl.sdl.SDL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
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
    if (!Configuration.DEBUG.get(false)) {
      // Its advice on a failure is for programmers.
      Configuration.DEBUG_STREAM.set(
          new PrintStream(OutputStream.nullOutputStream(), false, US_ASCII));
    }
    try {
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

  private static String cause(Throwable failure) {
    Throwable deeper = failure.getCause();
    return deeper == null
        ? Objects.requireNonNullElse(failure.getMessage(), "no reason given")
        : cause(deeper);
  }
}
