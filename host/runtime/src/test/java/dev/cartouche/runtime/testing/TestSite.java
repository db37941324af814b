package dev.cartouche.runtime.testing;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.catalog.Manifest;
import dev.cartouche.runtime.text.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A site of games on loopback, whose every answer a test can replace. */
public final class TestSite implements AutoCloseable {
  private static final String TOP = "/games/";

  /** The index's entries, which a test may change. */
  public final List<Map<String, Object>> listed = new ArrayList<>();

  /** The names asked for so far, in order. */
  public final List<String> requests = new CopyOnWriteArrayList<>();

  private final Path folder;
  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Map<String, HttpHandler> answers = new ConcurrentHashMap<>();

  public TestSite(Path folder) throws IOException {
    this(folder, HttpServer.create());
  }

  public TestSite(Path folder, HttpServer unbound) throws IOException {
    this.folder = folder;
    server = unbound;
    server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.setExecutor(threads);
    server.createContext(
        TOP,
        exchange -> {
          String name = exchange.getRequestURI().getPath().substring(TOP.length());
          requests.add(name);
          answers.getOrDefault(name, sending(404, new byte[9])).handle(exchange);
        });
    answer(
        "cartridges.json",
        exchange -> sending(200, Json.file(Map.of("cartridges", listed))).handle(exchange));
    server.start();
  }

  public static HttpHandler sending(int status, byte[] body) {
    return exchange -> {
      try (exchange) {
        exchange.sendResponseHeaders(status, body.length);
        exchange.getResponseBody().write(body);
      }
    };
  }

  /** Sends the start of a body, and then nothing. */
  public static HttpHandler stalling(byte[] body) {
    return exchange -> {
      exchange.sendResponseHeaders(200, body.length);
      exchange.getResponseBody().write(body, 0, body.length / 2);
      exchange.getResponseBody().flush();
    };
  }

  public String address() {
    return "http://127.0.0.1:" + server.getAddress().getPort() + TOP;
  }

  public void answer(String name, HttpHandler handler) {
    answers.put(name, handler);
  }

  /** Serves a game as its id and ".jar", in place of any other with that id. Returns its entry. */
  public Map<String, Object> publish(TestJar game) throws IOException {
    Jar jar = Jar.inspect(game.writeTo(folder.resolve("published.jar")));
    Manifest manifest = jar.cartridge();
    Map<String, Object> entry =
        new HashMap<>(
            Map.of(
                "id", manifest.id(),
                "name", manifest.name(),
                "version", manifest.version().text(),
                "spi", manifest.spi().text(),
                "size", jar.stamp().size(),
                "sha256", jar.sha256(),
                "file", manifest.id() + ".jar"));
    listed.removeIf(old -> old.get("id").equals(manifest.id()));
    listed.add(entry);
    answer(manifest.id() + ".jar", sending(200, Files.readAllBytes(jar.file())));
    return entry;
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
