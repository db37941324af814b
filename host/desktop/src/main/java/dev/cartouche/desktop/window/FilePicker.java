package dev.cartouche.desktop.window;

import static org.lwjgl.sdl.SDLDialog.SDL_ShowOpenFileDialog;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import dev.cartouche.runtime.Host;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_DialogFileCallback;
import org.lwjgl.system.Pointer;

/** Lets the player choose jars to install, in the desktop's own dialog. */
final class FilePicker {
  static final String BY_HAND = "To install a cartridge, drop its jar on this window.";

  /** Never freed: a dialog may answer after the window has closed. */
  private @Nullable SDL_DialogFileCallback answer;

  /** Returns at once; the answer comes later, on any thread. */
  void open(Host host) {
    if (answer == null) {
      answer = SDL_DialogFileCallback.create((unused, files, filter) -> receive(host, files));
    }
    SDL_ShowOpenFileDialog(answer, NULL, NULL, null, (CharSequence) null, true);
  }

  /** {@code files} is a list of names that ends in a null, or itself null if there is no dialog. */
  static void receive(Host host, long files) {
    if (files == NULL) {
      host.tell("This desktop has no file dialog. " + BY_HAND);
      return;
    }
    for (long next = files; memGetAddress(next) != NULL; next += Pointer.POINTER_SIZE) {
      try {
        host.manager().install(Path.of(memUTF8(memGetAddress(next))));
      } catch (InvalidPathException e) {
        host.tell("That file's name cannot be used here: " + e.getReason() + ".");
      }
    }
  }
}
