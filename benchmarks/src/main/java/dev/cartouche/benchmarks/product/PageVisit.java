package dev.cartouche.benchmarks.product;

import static java.util.Objects.requireNonNull;

import dev.cartouche.browser.BrowserDriver;
import dev.cartouche.export.serve.SiteServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** A first visit to a site, in a new Chromium as a phone, under {@code web/probe.js}. */
final class PageVisit implements AutoCloseable {
  private static final int WIDTH = 390;
  private static final int HEIGHT = 844;
  private static final String FIRST_FRAME = "first-frame";

  /** For the browser's own start to end. */
  private static final long SETTLING_MILLIS = 1500;

  /**
   * In milliseconds.
   *
   * @param held how long the page's callback took
   * @param waited the part of that in which it waited to read pixels back
   * @param whole from the callback's start until the picture's pixels were there
   */
  record Frame(double held, double waited, double whole) {}

  private final Map<String, byte[]> files = new HashMap<>();
  private final List<String> requests = new CopyOnWriteArrayList<>();
  private final SiteServer server = new SiteServer(0, false);
  private final BrowserDriver browser;

  PageVisit(Bench bench, Path site) throws Exception {
    try (Stream<Path> all = Files.walk(site)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        files.put(site.relativize(file).toString(), Files.readAllBytes(file));
      }
    }
    browser =
        BrowserDriver.chromium(
            names -> Program.find(names[0]).orElseThrow(),
            bench.folder("browsers"),
            Map.of(
                "width", WIDTH, "height", HEIGHT, "pixelRatio", 1, "touch", true, "mobile", true));
    devTools(
        "Page.addScriptToEvaluateOnNewDocument",
        Map.of("source", Files.readString(bench.root().resolve("benchmarks/web/probe.js"))));
    server.start(
        name -> {
          requests.add(name);
          return Optional.ofNullable(files.get(name));
        });
  }

  /** Returns the milliseconds from the navigation to the first frame's pixels. */
  double open(String query) throws InterruptedException {
    Thread.sleep(SETTLING_MILLIS);
    browser.session().get(server.address(SiteServer.LOOPBACK) + query);
    return number("firstFrame()");
  }

  /** A real touch in a corner, after which a page may make sound. */
  void touch() throws IOException {
    List<Map<String, Integer>> corner = List.of(Map.of("x", 1, "y", HEIGHT - 1));
    devTools("Input.dispatchTouchEvent", Map.of("type", "touchStart", "touchPoints", corner));
    devTools("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
  }

  double number(String call) {
    return ((Number) probe(call)).doubleValue();
  }

  List<Frame> frames(String call) {
    List<?> frames = (List<?>) probe(call);
    Object pixels = probe("pixels()");
    if (!pixels.equals(WIDTH + "x" + HEIGHT)) {
      throw new IllegalStateException("The page drew " + pixels + " pixels");
    }
    return frames.stream()
        .map(frame -> new Frame(part(frame, "held"), part(frame, "waited"), part(frame, "whole")))
        .toList();
  }

  /** Each file that was asked for before the first frame, as a host that has gzip would send it. */
  double kilobytes() throws IOException {
    List<String> all = List.copyOf(requests);
    long total = 0;
    for (String name : all.subList(0, all.indexOf(FIRST_FRAME)).stream().distinct().toList()) {
      byte[] file = files.getOrDefault(name, new byte[0]);
      ByteArrayOutputStream packed = new ByteArrayOutputStream();
      try (OutputStream out = new GZIPOutputStream(packed)) {
        out.write(file);
      }
      total += Math.min(file.length, packed.size());
    }
    return total / 1000.0;
  }

  @Override
  public void close() {
    server.close();
    browser.close();
  }

  private Object probe(String call) {
    return requireNonNull(browser.session().executeScript("return probe." + call));
  }

  private void devTools(String method, Map<String, ?> parameters) throws IOException {
    browser.command("cdp", Map.of("cmd", method, "params", parameters));
  }

  private static double part(Object frame, String name) {
    return ((Number) requireNonNull(((Map<?, ?>) frame).get(name))).doubleValue();
  }
}
