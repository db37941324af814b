package dev.cartouche.runtime.remote;

import dev.cartouche.core.text.Refusal;
import java.io.IOException;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.UnresolvedAddressException;
import java.nio.channels.WritableByteChannel;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLException;

/** Fetches one address at a time, within limits of size, time and redirects. Safe on any thread. */
final class Http {
  private static final int MOST_REDIRECTS = 5;
  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
  private static final int OK = 200;
  private static final long REPORT_MILLIS = 100;

  /** A server that sends less than this in each spell of patience could go on for days. */
  private static final int LEAST_BYTES = 16 << 10;

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Duration patience;

  /**
   * What is being fetched.
   *
   * @param size as an index states it, or negative
   * @param limit in words, as in "it is larger than the limit of 1 MiB"
   */
  record Wanted(String what, URI uri, long size, long mostBytes, String limit) {}

  Http(Duration patience) {
    this.patience = patience;
  }

  /**
   * Writes the body, and returns the address that it came from in the end.
   *
   * @throws Refusal with one sentence that names the address and the cause
   * @throws IOException if {@code out} fails
   */
  URI get(Wanted wanted, OutputStream out, Progress progress) throws IOException {
    URI uri = wanted.uri();
    for (int redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      Transfer transfer = new Transfer(wanted, progress);
      HttpRequest request = HttpRequest.newBuilder(uri).header("Cache-Control", "no-cache").build();
      var answer = client.sendAsync(request, HttpResponse.BodyHandlers.ofPublisher());
      try (ResponseBody body = new ResponseBody()) {
        var response = transfer.await(answer);
        response.body().subscribe(body);
        if (response.statusCode() == OK) {
          transfer.copy(
              body, response.headers().firstValueAsLong("Content-Length").orElse(-1), out);
          return uri;
        }
        Optional<String> location = response.headers().firstValue("Location");
        if (!REDIRECTS.contains(response.statusCode()) || location.isEmpty()) {
          throw failure(wanted, "the server answered with " + inWords(response.statusCode()));
        }
        uri = redirected(wanted, uri, location.get());
      } finally {
        answer.cancel(true);
      }
    }
    throw failure(wanted, "it redirects more than the limit of " + MOST_REDIRECTS + " times");
  }

  static Refusal failure(Wanted wanted, String cause) {
    return new Refusal("Could not download " + Address.shown(wanted.uri()) + ": " + cause + ".");
  }

  /** A site out there may not send the host to a service on this computer. */
  static URI redirected(Wanted wanted, URI from, String location) {
    URI to;
    try {
      to = from.resolve(Address.uriOf(location));
      Address.check(to);
    } catch (URISyntaxException | Refusal e) {
      throw failure(wanted, "it redirects to an address that is not https");
    }
    if (Address.isLoopback(to) && !Address.isLoopback(from)) {
      throw failure(wanted, "it redirects to this computer");
    }
    return to;
  }

  private static String inWords(int status) {
    return status == 404 ? "404, not found" : "the status " + status;
  }

  private static String inWords(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof UnresolvedAddressException) {
        return "no host of that name was found";
      } else if (cause instanceof CertificateException) {
        return "the server's certificate is not trusted for that name";
      }
    }
    if (failure instanceof ConnectException) {
      return "could not connect to the host";
    }
    return failure instanceof SSLException
        ? "a secure connection could not be kept up"
        : "the connection was cut before the download was complete";
  }

  /** One request, which is given up on when it stops making headway. */
  private final class Transfer {
    private final Wanted wanted;
    private final Progress progress;
    private long bytes;
    private long total;
    private long deadline = System.nanoTime() + patience.toNanos();
    private long enough = LEAST_BYTES;

    Transfer(Wanted wanted, Progress progress) {
      this.wanted = wanted;
      this.progress = progress;
      total = wanted.size();
    }

    void copy(ResponseBody body, long statedLength, OutputStream out) throws IOException {
      total = total < 0 ? statedLength : total;
      checkSize(statedLength);
      WritableByteChannel channel = Channels.newChannel(out);
      for (var chunk = await(body.next()); chunk.isPresent(); chunk = await(body.next())) {
        for (ByteBuffer buffer : chunk.get()) {
          bytes += buffer.remaining();
          checkSize(bytes);
          channel.write(buffer);
        }
        if (bytes >= enough) {
          enough = bytes + LEAST_BYTES;
          deadline = System.nanoTime() + patience.toNanos();
        }
      }
    }

    <T> T await(CompletableFuture<T> pending) {
      while (true) {
        progress.at(wanted.what(), bytes, total);
        if (!pending.isDone() && System.nanoTime() - deadline > 0) {
          throw failure(
              wanted,
              bytes == 0
                  ? "it timed out, with no answer in " + patience.toSeconds() + " seconds"
                  : "it timed out, as the server is too slow or has stalled");
        }
        try {
          return pending.get(REPORT_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException notYet) {
          // It is reported again.
        } catch (ExecutionException e) {
          throw failure(wanted, inWords(e.getCause() == null ? e : e.getCause()));
        } catch (InterruptedException e) {
          Thread.currentThread().interrupt();
          throw failure(wanted, "it was interrupted");
        }
      }
    }

    private void checkSize(long size) {
      if (size > wanted.mostBytes()) {
        throw failure(wanted, "it is larger than " + wanted.limit());
      }
    }
  }
}
