package dev.cartouche.runtime.machine;

import dev.cartouche.guest.jobs.Daemons;
import dev.cartouche.runtime.process.CoverDecoder;
import dev.cartouche.runtime.store.Scheduler;
import dev.cartouche.spi.Image;
import java.nio.IntBuffer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;

/** The cover pictures of games, decoded when first asked for. The most recently used are kept. */
final class Covers<T> {
  private static final int MOST_KEPT = 64;

  private static final int LONGEST_SIDE = 1024;
  private static final int THUMBNAIL_SIDE = 200;

  private final CoverDecoder decoder = new CoverDecoder();

  /** The decoder's process ends when this thread does, soon after its last cover. */
  private final ThreadPoolExecutor thread =
      new ThreadPoolExecutor(
          0,
          1,
          1,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(),
          work ->
              Daemons.named("covers")
                  .newThread(
                      () -> {
                        try (decoder) {
                          work.run();
                        }
                      }));

  private final Scheduler scheduler;
  private final BiFunction<CoverDecoder, T, Optional<Image>> decode;
  private final Map<T, CompletableFuture<Optional<Image>>> kept =
      new LinkedHashMap<>(16, 0.75f, true);
  private final Map<T, Image> thumbnails = new HashMap<>();

  /** Those still to be decoded, which the decoder's thread shares. */
  private final Map<T, Wanted<T>> waiting = new LinkedHashMap<>();

  private long frame;

  /** {@code frame} is the last in which it was asked for. */
  private record Wanted<T>(T game, CompletableFuture<Optional<Image>> cover, long frame) {}

  /** {@code decode} is called on another thread, and may take its time. */
  Covers(Scheduler scheduler, BiFunction<CoverDecoder, T, Optional<Image>> decode) {
    this.decode = decode;
    this.scheduler = scheduler;
  }

  void nextFrame() {
    frame++;
  }

  /** Empty if the cartridge has no usable cover, or it is still being decoded. */
  Optional<Image> of(T game) {
    CompletableFuture<Optional<Image>> cover = want(game);
    scheduler.onDemand(cover::join);
    if (cover.isDone()) {
      thumbnails.remove(game);
    }
    return cover.getNow(Optional.ofNullable(thumbnails.get(game)));
  }

  /** Keeps only thumbnails, which stand in while the covers are decoded again. */
  void putAway() {
    if (!kept.isEmpty()) {
      thumbnails.clear();
    }
    kept.forEach(
        (game, cover) ->
            cover
                .getNow(Optional.empty())
                .ifPresent(image -> thumbnails.put(game, shrunk(image, THUMBNAIL_SIDE))));
    kept.clear();
    synchronized (waiting) {
      waiting.clear();
    }
  }

  void close() {
    thread.getQueue().clear();
    thread.shutdown();
    decoder.close();
  }

  private CompletableFuture<Optional<Image>> want(T game) {
    boolean isNew = !kept.containsKey(game);
    CompletableFuture<Optional<Image>> cover =
        kept.computeIfAbsent(game, key -> new CompletableFuture<>());
    synchronized (waiting) {
      if (isNew || waiting.containsKey(game)) {
        waiting.put(game, new Wanted<>(game, cover, frame));
      }
      if (kept.size() > MOST_KEPT) {
        T oldest = kept.keySet().iterator().next();
        kept.remove(oldest);
        waiting.remove(oldest);
      }
    }
    if (isNew) {
      thread.execute(this::decodeNext);
    }
    return cover;
  }

  /** Takes the one that was in view most lately, so that none waits for those scrolled past. */
  private void decodeNext() {
    Optional<Wanted<T>> next;
    synchronized (waiting) {
      next = waiting.values().stream().max(Comparator.comparingLong(Wanted::frame));
      next.ifPresent(wanted -> waiting.remove(wanted.game()));
    }
    next.ifPresent(
        wanted ->
            wanted
                .cover()
                .completeAsync(
                    () ->
                        decode
                            .apply(decoder, wanted.game())
                            .map(image -> shrunk(image, LONGEST_SIDE)),
                    Runnable::run));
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
}
