package dev.cartouche.desktop.audio;

import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;
import org.lwjgl.system.SharedLibrary;

/** Linux's sound library fills the terminal with complaints when there is no card. */
final class AlsaMessages {
  private static boolean hushed;

  private AlsaMessages() {}

  /** Stops them. SDL still reports the cause of a failure. */
  static synchronized void hush() {
    if (hushed || Platform.get() != Platform.LINUX) {
      return;
    }
    hushed = true;
    SharedLibrary library;
    try {
      // Never freed: unloading it would forget the handler.
      library = APIUtil.apiCreateLibrary("libasound.so.2");
    } catch (UnsatisfiedLinkError notInstalled) {
      return;
    }
    long setHandler = library.getFunctionAddress("snd_lib_error_set_handler");
    // A handler is variadic, which a Java callback cannot be. This C function ignores its
    // arguments and has no effect, so it serves as one that does nothing.
    long doNothing = library.getFunctionAddress("snd_asoundlib_version");
    if (setHandler != 0 && doNothing != 0) {
      JNI.invokePI(doNothing, setHandler);
    }
  }
}
