package dev.cartouche.runtime.remote;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import org.jspecify.annotations.Nullable;

/** A body that is fetched a chunk at a time. The JDK's own stream cannot be read with a timeout. */
final class ResponseBody implements Flow.Subscriber<List<ByteBuffer>>, AutoCloseable {
  private final CompletableFuture<Optional<List<ByteBuffer>>> end = new CompletableFuture<>();
  private CompletableFuture<Optional<List<ByteBuffer>>> awaited = new CompletableFuture<>();
  private volatile Flow.@Nullable Subscription subscription;
  private volatile boolean closed;
  private boolean started;

  /** Asks for the next chunk, which is empty at the end. Call it once the last has come. */
  CompletableFuture<Optional<List<ByteBuffer>>> next() {
    CompletableFuture<Optional<List<ByteBuffer>>> chunk;
    synchronized (this) {
      if (!started) {
        // The first is asked for on subscribing, which may be yet to happen.
        started = true;
        return awaited;
      } else if (end.isDone()) {
        return end;
      }
      chunk = awaited = new CompletableFuture<>();
    }
    Optional.ofNullable(subscription).ifPresent(source -> source.request(1));
    return chunk;
  }

  @Override
  public void onSubscribe(Flow.Subscription source) {
    subscription = source;
    if (closed) {
      source.cancel();
    } else {
      source.request(1);
    }
  }

  @Override
  public synchronized void onNext(List<ByteBuffer> chunk) {
    awaited.complete(Optional.of(chunk));
  }

  @Override
  public synchronized void onError(Throwable failure) {
    end.completeExceptionally(failure);
    awaited.completeExceptionally(failure);
  }

  @Override
  public synchronized void onComplete() {
    end.complete(Optional.empty());
    awaited.complete(Optional.empty());
  }

  @Override
  public void close() {
    closed = true;
    Optional.ofNullable(subscription).ifPresent(Flow.Subscription::cancel);
  }
}
