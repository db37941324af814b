package dev.cartouche.desktop.window;

import static org.lwjgl.sdl.SDLDialog.SDL_ShowOpenFileDialog;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import dev.cartouche.core.host.Host;
import dev.cartouche.core.host.Notice;
import dev.cartouche.core.host.PickedFile;
import dev.cartouche.core.save.SaveBundle;
import dev.cartouche.runtime.store.DiskFile;
import dev.cartouche.shelf.HostScreens;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_DialogFileCallback;
import org.lwjgl.system.Pointer;

/** Lets the player choose files, in the desktop's own dialog. */
final class FilePicker {

  /** Never freed: a dialog may answer after the window has closed. */
  private @Nullable SDL_DialogFileCallback answer;

  private final AtomicReference<@Nullable LongConsumer> waiting = new AtomicReference<>();
  private long parent = NULL;

  /** A dialog with no parent stops the loop on macOS, and can be lost behind the window. */
  void belongTo(long window) {
    parent = window;
  }

  /** Asks for jars to install or saves to load. */
  void open(Host host) {
    show(true, files -> receive(host, files));
  }

  /** Asks for one file, on a game's behalf. */
  void openFor(Consumer<PickedFile> game, Notice notice) {
    show(false, files -> forEach(files, notice, "Drop the file on this window.", game));
  }

  static void receive(Host host, long files) {
    forEach(
        files,
        host.notice(),
        HostScreens.BY_HAND,
        file -> {
          if (SaveBundle.isNamed(file)) {
            host.open(file);
          } else {
            host.manager().orElseThrow().install(file);
          }
        });
  }

  /** Returns at once; the answer comes later, on any thread. Until then no second dialog opens. */
  private void show(boolean many, LongConsumer receiver) {
    if (!waiting.compareAndSet(null, receiver)) {
      return;
    }
    if (answer == null) {
      answer =
          SDL_DialogFileCallback.create(
              (unused, files, filter) ->
                  Optional.ofNullable(waiting.getAndSet(null))
                      .ifPresent(asker -> asker.accept(files)));
    }
    SDL_ShowOpenFileDialog(answer, NULL, parent, null, (CharSequence) null, many);
  }

  /** {@code files} is a list of names that ends in a null, or itself null if there is no dialog. */
  private static void forEach(
      long files, Notice notice, String otherwise, Consumer<PickedFile> take) {
    if (files == NULL) {
      notice.tell("This desktop has no file dialog. " + otherwise);
      return;
    }
    for (long next = files; memGetAddress(next) != NULL; next += Pointer.POINTER_SIZE) {
      try {
        take.accept(new DiskFile(Path.of(memUTF8(memGetAddress(next)))));
      } catch (InvalidPathException e) {
        notice.tell("That file's name cannot be used here: " + e.getReason() + ".");
      }
    }
  }
}
