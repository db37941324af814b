package dev.cartouche.desktop.window;

import static org.lwjgl.sdl.SDLDialog.SDL_ShowOpenFileDialog;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import dev.cartouche.core.host.Host;
import dev.cartouche.core.save.SaveBundle;
import dev.cartouche.runtime.store.DiskFile;
import dev.cartouche.shelf.HostScreens;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_DialogFileCallback;
import org.lwjgl.system.Pointer;

/** Lets the player choose jars to install or saves to load, in the desktop's own dialog. */
final class FilePicker {

  /** Never freed: a dialog may answer after the window has closed. */
  private @Nullable SDL_DialogFileCallback answer;

  private final AtomicBoolean showing = new AtomicBoolean();
  private long parent = NULL;

  /** A dialog with no parent stops the loop on macOS, and can be lost behind the window. */
  void belongTo(long window) {
    parent = window;
  }

  /** Returns at once; the answer comes later, on any thread. Until then no second one opens. */
  void open(Host host) {
    if (showing.getAndSet(true)) {
      return;
    }
    if (answer == null) {
      answer =
          SDL_DialogFileCallback.create(
              (unused, files, filter) -> {
                showing.set(false);
                receive(host, files);
              });
    }
    SDL_ShowOpenFileDialog(answer, NULL, parent, null, (CharSequence) null, true);
  }

  /** {@code files} is a list of names that ends in a null, or itself null if there is no dialog. */
  static void receive(Host host, long files) {
    if (files == NULL) {
      host.notice().tell("This desktop has no file dialog. " + HostScreens.BY_HAND);
      return;
    }
    for (long next = files; memGetAddress(next) != NULL; next += Pointer.POINTER_SIZE) {
      try {
        DiskFile file = new DiskFile(Path.of(memUTF8(memGetAddress(next))));
        if (SaveBundle.isNamed(file)) {
          host.open(file);
        } else {
          host.manager().orElseThrow().install(file);
        }
      } catch (InvalidPathException e) {
        host.notice().tell("That file's name cannot be used here: " + e.getReason() + ".");
      }
    }
  }
}
