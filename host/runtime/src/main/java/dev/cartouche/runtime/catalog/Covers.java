package dev.cartouche.runtime.catalog;

import dev.cartouche.guest.media.ImageDecoder;
import dev.cartouche.runtime.Pace;
import dev.cartouche.spi.Image;
import java.io.IOException;
import java.io.InputStream;
import java.lang.System.Logger.Level;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Cartridges' cover pictures, decoded when first asked for. The most recently used are kept. */
public final class Covers {
  private static final int MOST_KEPT = 64;
  private static final int LARGEST_FILE = 8 << 20;
  private static final int LONGEST_SIDE = 1024;
  private static final int THUMBNAIL_SIDE = 280;

  private final Executor decoder;
  private final Map<Entry, CompletableFuture<Optional<Image>>> kept =
      new LinkedHashMap<>(16, 0.75f, true);
  private final Map<Entry, Image> thumbnails = new HashMap<>();

  public Covers(Pace pace) {
    decoder =
        pace == Pace.LOCKSTEP
            ? Runnable::run
            : new ThreadPoolExecutor(
                0, 1, 2, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Covers::newThread);
  }

  /** Empty if the cartridge has no usable cover, or it is still being decoded. */
  public Optional<Image> of(Entry entry) {
    if (entry.cartridge().cover().isEmpty()) {
      return Optional.empty();
    }
    CompletableFuture<Optional<Image>> cover =
        kept.computeIfAbsent(entry, key -> CompletableFuture.supplyAsync(() -> read(key), decoder));
    if (kept.size() > MOST_KEPT) {
      kept.remove(kept.keySet().iterator().next());
    }
    if (cover.isDone()) {
      thumbnails.remove(entry);
    }
    return cover.getNow(Optional.ofNullable(thumbnails.get(entry)));
  }

  /** Keeps only thumbnails, which stand in while the covers are decoded again. */
  public void putAway() {
    if (!kept.isEmpty()) {
      thumbnails.clear();
    }
    kept.forEach(
        (entry, cover) ->
            cover
                .getNow(Optional.empty())
                .ifPresent(image -> thumbnails.put(entry, shrunk(image, THUMBNAIL_SIDE))));
    kept.clear();
  }

  private static Optional<Image> read(Entry entry) {
    String path = entry.cartridge().cover().replaceFirst("^\\.?/", "");
    try (ZipFile jar = Archives.open(entry.jar().file())) {
      ZipEntry file = jar.getEntry(path);
      file = file == null ? jar.getEntry("META-INF/" + path) : file;
      if (file == null) {
        throw new IOException("there is no such file in the jar");
      }
      try (InputStream in = jar.getInputStream(file)) {
        return Optional.of(shrunk(ImageDecoder.decode(in.readNBytes(LARGEST_FILE)), LONGEST_SIDE));
      }
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      System.getLogger("dev.cartouche.runtime.catalog")
          .log(
              Level.WARNING,
              "The cover of " + entry.fileName() + " is unusable: " + e.getMessage());
      return Optional.empty();
    }
  }

  /** Keeps every nth pixel, so that a shelf of huge covers stays small. */
  private static Image shrunk(Image image, int side) {
    int step = (Math.max(image.width(), image.height()) + side - 1) / side;
    if (step == 1) {
      return image;
    }
    int width = Math.max(1, image.width() / step);
    int[] pixels = new int[width * Math.max(1, image.height() / step)];
    IntBuffer source = image.pixels();
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = source.get(i / width * step * image.width() + i % width * step);
    }
    return Image.of(width, pixels.length / width, pixels);
  }

  private static Thread newThread(Runnable work) {
    Thread thread = new Thread(work, "covers");
    thread.setDaemon(true);
    return thread;
  }
}
