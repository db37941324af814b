package dev.cartouche.export.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.cartouche.core.text.Refusal;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Answers GET and HEAD with a site's files. A request's path is only ever a name to look up. */
public final class SiteServer implements AutoCloseable {
  public static final String LOOPBACK = InetAddress.getLoopbackAddress().getHostAddress();

  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "js", "text/javascript; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "txt", "text/plain; charset=utf-8",
          "json", "application/json",
          "webmanifest", "application/manifest+json",
          "png", "image/png",
          "jpg", "image/jpeg",
          "svg", "image/svg+xml",
          "jar", "application/java-archive");

  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();

  /**
   * Takes the port, or any free one for 0. Requests wait from now until {@link #start}.
   *
   * @param lan whether other computers can connect
   */
  public SiteServer(int port, boolean lan) {
    // Otherwise each small file waits 40 ms for the acknowledgement of its headers.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    try {
      server =
          HttpServer.create(
              lan
                  ? new InetSocketAddress(port)
                  : new InetSocketAddress(InetAddress.getLoopbackAddress(), port),
              0);
    } catch (IOException e) {
      throw new Refusal(
          "Could not listen on port "
              + port
              + " ("
              + e.getMessage()
              + "); choose another with --port.");
    }
  }

  public String address(String host) {
    return "http://" + host + ":" + server.getAddress().getPort() + "/";
  }

  public void start(Function<String, Optional<byte[]>> files) {
    server.createContext("/", exchange -> answer(exchange, files));
    server.setExecutor(threads);
    server.start();
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }

  private static void answer(HttpExchange exchange, Function<String, Optional<byte[]>> files)
      throws IOException {
    try (exchange) {
      String method = exchange.getRequestMethod();
      if (!method.equals("GET") && !method.equals("HEAD")) {
        exchange.getResponseHeaders().set("Allow", "GET, HEAD");
        send(exchange, 405, "txt", "This site can only be read.\n".getBytes(UTF_8));
        return;
      }
      String path = exchange.getRequestURI().getPath();
      String name = path.equals("/") ? "index.html" : path.substring(1);
      Optional<byte[]> file = files.apply(name);
      if (file.isPresent()) {
        send(exchange, 200, name.substring(name.lastIndexOf('.') + 1), file.get());
      } else {
        send(exchange, 404, "txt", "The site has no such file.\n".getBytes(UTF_8));
      }
    }
  }

  private static void send(HttpExchange exchange, int status, String ending, byte[] body)
      throws IOException {
    exchange
        .getResponseHeaders()
        .set("Content-Type", TYPES.getOrDefault(ending, "application/octet-stream"));
    exchange.getResponseHeaders().set("Cache-Control", "no-cache");
    exchange.getResponseHeaders().set("X-Content-Type-Options", "nosniff");
    if (exchange.getRequestMethod().equals("HEAD")) {
      exchange.getResponseHeaders().set("Content-Length", Integer.toString(body.length));
      exchange.sendResponseHeaders(status, -1);
    } else {
      exchange.sendResponseHeaders(status, body.length);
      exchange.getResponseBody().write(body);
    }
  }
}
