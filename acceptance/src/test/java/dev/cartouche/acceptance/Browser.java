package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.browser.BrowserDriver;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * A real browser with a new profile, used as a player uses it. Where there is none, the test is
 * skipped.
 */
final class Browser implements AutoCloseable {
  /** A place in the page, in CSS pixels. */
  record Spot(int x, int y) {}

  private static final String REGION =
      "const region = document.querySelector(`[data-region=\"${CSS.escape(arguments[0])}\"]`);";
  private static final int STEPS_IN_A_DRAG = 4;

  private final BrowserDriver driver;
  private final boolean touch;

  private Browser(BrowserDriver driver, boolean touch) {
    this.driver = driver;
    this.touch = touch;
  }

  /**
   * Chromium as a phone, played by touch. It has few pixels, since drawing them in software is most
   * of a test's time.
   */
  static Browser phone(Path folder, int width, int height) throws Exception {
    return phone(folder, width, height, 0.4);
  }

  static Browser phone(Path folder, int width, int height, double pixelRatio, String... flags)
      throws Exception {
    return new Browser(
        BrowserDriver.chromium(
            Needs::browser, folder, device(width, height, pixelRatio, true), flags),
        true);
  }

  /** Chromium, played by mouse. */
  static Browser chromium(Path folder, int width, int height, String... flags) throws Exception {
    return new Browser(
        BrowserDriver.chromium(Needs::browser, folder, device(width, height, 1, false), flags),
        false);
  }

  /** Played by mouse. The size is the window's, and the page gets less. */
  static Browser firefox(Path folder, int width, int height) throws Exception {
    return windowed(BrowserDriver.firefox(Needs::browser, folder), width, height);
  }

  /** WebKitGTK, which has Safari's engine. Otherwise as {@link #firefox}. */
  static Browser webKit(Path folder, int width, int height) throws Exception {
    return windowed(BrowserDriver.webKit(Needs::browser, folder), width, height);
  }

  /** For tabs, history and whatever else is not here. */
  RemoteWebDriver selenium() {
    return driver.session();
  }

  void open(String address) {
    selenium().get(address);
  }

  void reload() {
    selenium().navigate().refresh();
  }

  /** Runs a function's body, which can {@code await}, and gives what it returns. */
  Object script(String body, Object... arguments) {
    return selenium()
        .executeScript(
            "return (async function () {" + body + "\n}).apply(null, arguments);", arguments);
  }

  /** Waits until a JavaScript expression is truthy. */
  void awaitTrue(String expression) throws Exception {
    Await.until(expression, () -> (Boolean) script("return Boolean(" + expression + ");"));
  }

  /** Waits until the export that the page is of could be played offline. */
  void awaitStored() throws Exception {
    String stored =
        """
        const home = new URL(".", location).href;
        const { export: name } = JSON.parse(document.querySelector("#site").textContent);
        const whole = await caches.match("index.html", { cacheName: `cartouche ${home} ${name}` });
        const { scope, installing, waiting, active } = (await navigator.serviceWorker.getRegistration()) ?? {};
        return Boolean(whole) && scope === home && !installing && !waiting && active?.state === "activated";
        """;
    Await.until("the site is stored", () -> (Boolean) script(stored));
  }

  /** The ids of the regions in view. */
  List<String> regions() {
    return texts(
        script(
            "return [...document.querySelectorAll('[data-region]')].map(e => e.dataset.region);"));
  }

  void awaitRegion(String id) throws Exception {
    try {
      Await.until("there is a region " + id, () -> regions().contains(id));
    } catch (AssertionError missing) {
      throw new AssertionError(
          missing.getMessage()
              + "; there are "
              + regions()
              + ", and the page says: "
              + script("return document.body.innerText;"),
          missing);
    }
  }

  /** Null if there is no such region. */
  String value(String id) {
    return (String) script(REGION + "return region?.dataset.value ?? null;", id);
  }

  void awaitValue(String id, String value) throws Exception {
    Await.until(id + " is " + value, () -> value.equals(value(id)));
  }

  /** The middle of a region, once it is in view and has stopped moving. */
  Spot centre(String id) throws Exception {
    awaitRegion(id);
    List<Object> seen = new ArrayList<>();
    Await.until(
        id + " is still",
        () -> {
          // The elements can be 0.2 s behind the picture.
          Thread.sleep(seen.isEmpty() ? 0 : 250);
          seen.add(
              0,
              script(
                  REGION
                      + "const r = region?.getBoundingClientRect();"
                      + "return r ? [Math.round(r.x + r.width / 2), Math.round(r.y + r.height / 2)] : null;",
                  id));
          return seen.size() > 1 && seen.get(0) != null && seen.get(0).equals(seen.get(1));
        });
    List<?> point = (List<?>) seen.get(0);
    return new Spot(((Number) point.get(0)).intValue(), ((Number) point.get(1)).intValue());
  }

  void tap(String id) throws Exception {
    tap(centre(id));
  }

  void tap(Spot spot) throws IOException {
    stroke(List.of(List.of(spot)));
  }

  void drag(String from, String to) throws Exception {
    stroke(List.of(line(centre(from), centre(to))));
  }

  /** The spots that a finger passes on its way, for {@link #stroke}. */
  static List<Spot> line(Spot from, Spot to) {
    List<Spot> spots = new ArrayList<>();
    for (int i = 0; i <= STEPS_IN_A_DRAG; i++) {
      spots.add(
          new Spot(
              from.x() + (to.x() - from.x()) * i / STEPS_IN_A_DRAG,
              from.y() + (to.y() - from.y()) * i / STEPS_IN_A_DRAG));
    }
    return spots;
  }

  /**
   * Each finger, or the one mouse, presses at its path's start and lets go at its end. Paths are of
   * one length.
   */
  void stroke(List<List<Spot>> paths) throws IOException {
    if (!touch) {
      assertThat(paths).as("a mouse's paths").hasSize(1);
      strokeByMouse(paths.get(0));
      return;
    }
    for (int step = 0; step < paths.get(0).size(); step++) {
      List<Map<String, Object>> fingers = new ArrayList<>();
      for (List<Spot> path : paths) {
        fingers.add(Map.of("id", fingers.size(), "x", path.get(step).x(), "y", path.get(step).y()));
      }
      devTools(
          "Input.dispatchTouchEvent",
          Map.of("type", step == 0 ? "touchStart" : "touchMove", "touchPoints", fingers));
    }
    devTools("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
  }

  /** Text, and Selenium's {@code Keys}. */
  void type(CharSequence... keys) {
    new Actions(selenium()).sendKeys(keys).perform();
  }

  BufferedImage screenshot() throws IOException {
    return ImageIO.read(new ByteArrayInputStream(selenium().getScreenshotAs(OutputType.BYTES)));
  }

  /** A call of the DevTools protocol, in Chromium. */
  Map<?, ?> devTools(String method, Map<String, ?> parameters) throws IOException {
    return (Map<?, ?>) driver.command("cdp", Map.of("cmd", method, "params", parameters));
  }

  /** The warnings and errors in Chromium's console since the last call. */
  List<String> complaints() throws IOException {
    List<?> entries = (List<?>) driver.command("log", Map.of("type", "browser"));
    return entries.stream().map(entry -> (String) ((Map<?, ?>) entry).get("message")).toList();
  }

  /** A script's array of strings. */
  static List<String> texts(Object array) {
    return ((List<?>) array).stream().map(String.class::cast).toList();
  }

  @Override
  public void close() {
    driver.close();
  }

  private void strokeByMouse(List<Spot> path) {
    PointerInput mouse = new PointerInput(PointerInput.Kind.MOUSE, "mouse");
    Sequence actions = new Sequence(mouse, 0);
    for (int step = 0; step < path.size(); step++) {
      Spot spot = path.get(step);
      actions.addAction(
          mouse.createPointerMove(
              Duration.ZERO, PointerInput.Origin.viewport(), spot.x(), spot.y()));
      if (step == 0) {
        actions.addAction(mouse.createPointerDown(0));
      }
    }
    selenium().perform(List.of(actions.addAction(mouse.createPointerUp(0))));
  }

  private static Map<String, Object> device(
      int width, int height, double pixelRatio, boolean phone) {
    return Map.of(
        "width",
        width,
        "height",
        height,
        "pixelRatio",
        pixelRatio,
        "touch",
        phone,
        "mobile",
        phone);
  }

  private static Browser windowed(BrowserDriver driver, int width, int height) {
    try {
      driver.session().manage().window().setSize(new Dimension(width, height));
      return new Browser(driver, false);
    } catch (RuntimeException failure) {
      driver.close();
      throw failure;
    }
  }
}
