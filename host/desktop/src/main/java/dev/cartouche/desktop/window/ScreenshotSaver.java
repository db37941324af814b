package dev.cartouche.desktop.window;

import dev.cartouche.desktop.gl.PngFile;
import dev.cartouche.render.Screenshot;
import dev.cartouche.runtime.store.FileRefusal;
import dev.cartouche.runtime.store.Trees;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Saves F12's screenshots, one after another and off the frame's path. */
final class ScreenshotSaver implements AutoCloseable {
  private final Path folder;
  private final Consumer<String> tell;
  private CompletableFuture<Void> saved = CompletableFuture.completedFuture(null);

  ScreenshotSaver(Path folder, Consumer<String> tell) {
    this.folder = folder;
    this.tell = tell;
  }

  void add(String subject, Screenshot screenshot) {
    String time =
        DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT)
            .format(LocalDateTime.now(ZoneId.systemDefault()));
    saved = saved.thenRunAsync(() -> save(subject + "-" + time, screenshot));
  }

  private void save(String name, Screenshot screenshot) {
    Path file = Trees.unusedName(folder, name, ".png");
    try {
      PngFile.write(screenshot, file);
      tell.accept("Saved " + file);
    } catch (IOException e) {
      tell.accept(new FileRefusal("Could not save the screenshot in " + folder, e).getMessage());
    }
  }

  @Override
  public void close() {
    saved.join();
  }
}
