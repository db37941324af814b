package dev.cartouche.desktop.audio;

import static org.lwjgl.sdl.SDLHints.SDL_GetHint;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_AUDIO_DRIVER;

import java.util.Locale;
import java.util.Optional;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;
import org.lwjgl.system.SharedLibrary;

/** Linux's sound libraries fill the terminal with complaints when there is no card or server. */
final class LibraryMessages {
  private static boolean hushed;

  private LibraryMessages() {}

  /** Stops them. SDL still reports the cause of a failure. */
  static synchronized void hush() {
    if (hushed || Platform.get() != Platform.LINUX) {
      return;
    }
    hushed = true;
    load("alsa", "libasound.so.2")
        .ifPresent(alsa -> ignore(alsa, "snd_lib_error_set_handler", "snd_asoundlib_version"));
    load("jack", "libjack.so.0")
        .ifPresent(jack -> ignore(jack, "jack_set_error_function", "jack_get_version_string"));
    load("pipewire", "libpipewire-0.3.so.0")
        .map(pipeWire -> pipeWire.getFunctionAddress("pw_log_set_level"))
        .filter(setLevel -> setLevel != 0)
        .ifPresent(setLevel -> JNI.invokeV(0, setLevel));
  }

  /** Empty if SDL will not use it. It is never freed, since unloading it would undo the change. */
  private static Optional<SharedLibrary> load(String driver, String file) {
    String chosen = SDL_GetHint(SDL_HINT_AUDIO_DRIVER);
    if (chosen != null && !chosen.isEmpty() && !chosen.toLowerCase(Locale.ROOT).contains(driver)) {
      return Optional.empty();
    }
    try {
      return Optional.of(APIUtil.apiCreateLibrary(file));
    } catch (UnsatisfiedLinkError notInstalled) {
      return Optional.empty();
    }
  }

  /**
   * ALSA's handler is variadic, which a Java callback cannot be. A C function that ignores its
   * arguments and has no effect serves as one that does nothing.
   */
  private static void ignore(SharedLibrary library, String setter, String harmless) {
    long setHandler = library.getFunctionAddress(setter);
    long doNothing = library.getFunctionAddress(harmless);
    if (setHandler != 0 && doNothing != 0) {
      JNI.invokePV(doNothing, setHandler);
    }
  }
}
