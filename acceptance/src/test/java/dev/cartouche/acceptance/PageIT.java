package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/** What the page does for any game, in Chromium, with a small one that shows what it is told. */
class PageIT {
  @TempDir private static Path shared;
  private static Path exported;

  @TempDir private Path folder;
  private StaticHost host;
  private Browser browser;
  private String site;

  @BeforeEach
  void open() throws Exception {
    browser = Browser.phone(folder, 360, 640, 2);
    if (exported == null) {
      exported = ExportedSite.of(shared, "site", Probe.writeEcho(shared));
    }
    host = new StaticHost();
    site = host.publish("/one/", exported);
  }

  @AfterEach
  void close() {
    try (StaticHost lastHost = host;
        Browser lastBrowser = browser) {
      // Closing them is all.
    }
  }

  @Test
  void everyDeviceReachesTheGame() throws Exception {
    beforeEachPage(
        """
        window.pad = {index: 0, axes: [0, 0, 0, 0], buttons: Array.from({length: 17}, () => ({value: 0}))};
        navigator.getGamepads = () => [pad];
        navigator.vibrate = (pattern) => { window.vibrated = pattern.join(); };
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function () { window.heard = this; start.call(this); };
        """);
    start();
    assertThat(browser.script("return document.querySelector('canvas').width;")).isEqualTo(720L);

    browser.tap("count");
    browser.awaitTrue(
        "window.vibrated === '30,50,30' && window.heard?.context.state === 'running'");
    browser.stroke(
        List.of(
            Browser.line(new Browser.Spot(150, 300), new Browser.Spot(50, 300)),
            Browser.line(new Browser.Spot(200, 300), new Browser.Spot(300, 300))));
    awaitEvents("touch;touch;touch;(spread;)+");
    assertThat(browser.script("return visualViewport.scale + scrollY;")).isEqualTo(1L);
    devTools(
        "Input.dispatchMouseEvent",
        "type",
        "mouseWheel",
        "x",
        99,
        "y",
        99,
        "deltaX",
        0,
        "deltaY",
        -200);
    awaitEvents(".*wheel [1-9].*");
    for (String type : List.of("mousePressed", "mouseReleased")) {
      devTools(
          "Input.dispatchMouseEvent",
          "type",
          type,
          "x",
          99,
          "y",
          99,
          "button",
          "right",
          "buttons",
          type.equals("mousePressed") ? 2 : 0);
    }
    devTools("Input.dispatchKeyEvent", "type", "keyDown", "key", "é", "code", "KeyQ");
    devTools(
        "Input.dispatchKeyEvent", "type", "keyDown", "key", "z", "code", "KeyW", "modifiers", 2);
    browser.type(Keys.ARROW_LEFT);
    awaitEvents(".*right;key é@q;typed é;key ctrl.z@w;key left@left;");
    browser.script(
        "pad.buttons[12].value = 1; pad.axes[2] = 1; dispatchEvent(new Event('gamepadconnected'));");
    awaitEvents(".*pad up;right stick;");
    browser.script(
        """
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["abc"], "a.txt"));
        dispatchEvent(new DragEvent("drop", {dataTransfer}));
        """);
    awaitEvents(".*file a.txt 3;");
    devTools(
        "Emulation.setDeviceMetricsOverride",
        "width",
        640,
        "height",
        360,
        "deviceScaleFactor",
        2,
        "mobile",
        true);
    browser.awaitValue("size", "640x360");
  }

  @Test
  void aScreenReaderCanNameAndPressAButtonAndHearsAToast() throws Exception {
    start();
    var button = browser.selenium().findElement(By.cssSelector("[data-region=count]"));
    assertThat(List.of(button.getAriaRole(), button.getAccessibleName()))
        .containsExactly("button", "<b>Count</b>");

    browser.script("arguments[0].click(); arguments[0].click();", button);

    browser.awaitTrue("document.querySelector('[aria-live]').textContent === 'Twice'");
  }

  @Test
  void backLeavesForTheShelfAndAStillScreenDrawsNothing() throws Exception {
    start();
    browser.tap("count");
    browser.awaitValue("count", "1");
    Object drawn = browser.script("return document.querySelector('canvas').dataset.drawn;");
    int ticks = ticks();
    Await.until("a second passes", () -> ticks() > ticks + 60);
    assertThat(browser.script("return document.querySelector('canvas').dataset.drawn;"))
        .isEqualTo(drawn);

    browser.selenium().navigate().back();
    browser.tap("cartridge-echo");
    browser.awaitValue("count", "1");
    browser.type(Keys.F1);
    browser.tap("host-shelf");
    browser.awaitTrue("location.search === ''");
  }

  @Test
  void aGameHasTheBrowsersLanguageDateAndPickerAndKeepsAPartAndAStatus() throws Exception {
    devTools("Emulation.setUserAgentOverride", "userAgent", "Phone", "acceptLanguage", "de-AT");
    devTools("Emulation.setTimezoneOverride", "timezoneId", "Pacific/Auckland");
    beforeEachPage(
        """
        window.now = "2026-03-04T12:00Z";
        Date = class extends Date { constructor(time = now) { super(time); } };
        addEventListener("click", (event) => {
          if (event.target.type === "file") {
            event.preventDefault();
            window.mayPick = navigator.userActivation.isActive;
          }
        });
        """);
    start();
    browser.awaitValue("locality", "de-AT 2026-03-05");

    browser.tap("open");
    browser.awaitTrue("window.mayPick");
    pick(Files.writeString(folder.resolve("level.sok"), "abc"));
    awaitEvents(".*file level.sok 3;");

    browser.reload();
    browser.awaitValue("part-opened", "level.sok");
    browser.awaitTrue("document.title === 'Widerhall'");
    browser.type(Keys.F1);
    browser.tap("host-shelf");
    awaitMatch(() -> label("status-echo"), "Opened today");
    assertThat(label("cartridge-echo")).isEqualTo("Widerhall");

    browser.script("now = '2026-03-05T12:00Z';");
    awaitMatch(() -> label("status-echo"), "Opened before");
  }

  @Tag("soak")
  @ParameterizedTest
  @CsvSource({
    "END, IllegalStateException: thrown on request",
    "DELETE, stack",
    "HOME, it was not responding"
  })
  void aGameThatThrowsTrapsOrHangsLeavesThePlayerOnTheShelf(Keys key, String cause)
      throws Exception {
    start();
    browser.tap("count");
    browser.type(key);
    if (key == Keys.HOME) {
      browser.tap("host-close");
    }

    awaitNotice("Echo stopped: .*" + cause + ".*");
    browser.tap("cartridge-echo");
    browser.awaitValue("count", "1");
  }

  @Tag("soak")
  @Test
  void twoTabsAndTwoSitesLoseNothingAndAHiddenTabPauses() throws Exception {
    start();
    String first = browser.selenium().getWindowHandle();
    int ticks = ticks();
    browser.selenium().switchTo().newWindow(WindowType.TAB);
    start();
    browser.tap("count");
    browser.tap("count");
    browser.awaitValue("count", "2");
    Await.until("five seconds pass", () -> ticks() > 300);
    browser.open(host.publish("/two/", exported));
    browser.awaitValue("count", "0");

    browser.selenium().switchTo().window(first);
    assertThat(ticks()).isLessThan(ticks + 200);
    browser.tap("count");
    awaitNotice(".*moved on in another tab.*");
    browser.reload();
    browser.awaitValue("count", "2");
  }

  @Tag("soak")
  @Test
  void aFullDamagedOrRefusedStoreIsToldOf() throws Exception {
    start();
    browser.script("localStorage.setItem('cartouche:/one/:saves/echo.json', '{\"format');");
    browser.reload();
    awaitNotice(".*echo.json was damaged.*");
    assertThat(
            browser.script(
                "return localStorage.getItem('cartouche:/one/:saves/echo.json.damaged-1');"))
        .isEqualTo("{\"format");

    browser.script(
        """
        for (let size = 1 << 22, key = 0; size >= 1; ) {
          try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
        }
        """);
    browser.tap("count");
    awaitNotice(".*could not be saved: this browser's storage is full.*");

    beforeEachPage(
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }});");
    start();
    browser.tap("count");
    awaitNotice(".*does not let the site store anything.*");
    browser.awaitValue("count", "1");
  }

  @Tag("soak")
  @Test
  void savesTravelToTheDesktopAndBack() throws Exception {
    devTools("Browser.setDownloadBehavior", "behavior", "allow", "downloadPath", folder.toString());
    browser.open(site + "?seed=" + Long.MAX_VALUE);
    browser.tap("count");
    browser.awaitValue("count", "1");
    browser.selenium().navigate().back();
    browser.tap("settings");
    browser.awaitRegion("settings-card");
    devTools(
        "Input.dispatchMouseEvent",
        "type",
        "mouseWheel",
        "x",
        180,
        "y",
        300,
        "deltaX",
        0,
        "deltaY",
        5000);
    browser.tap("export-saves");
    Await.until("it is downloaded", () -> Files.exists(folder.resolve("my-games.cartouche-saves")));

    Files.writeString(
        folder.resolve("move.script"),
        """
        drop my-games.cartouche-saves
        tap cartridge-echo
        expect seed 9223372036854775807
        tap count
        key f1
        tap host-shelf
        resize 960x720
        tap settings
        tap export-saves
        """);
    var desktop =
        new Launch(folder)
            .run(
                "run",
                "--script",
                "move.script",
                "--plugins",
                shared,
                "--data",
                "own",
                "--seed",
                Long.MIN_VALUE);
    assertThat(desktop.exit()).as(desktop.err()).isZero();

    pick(folder.resolve("own/exports/my-games.cartouche-saves"));
    awaitNotice("Loaded 1 save. A copy is kept.*");
    browser.tap("cartridge-echo");
    browser.awaitValue("count", "2");
    assertThat(browser.value("seed")).isEqualTo(Long.toString(Long.MIN_VALUE));
  }

  @Tag("soak")
  @Test
  void aGpuThatRefusesMultisamplingStillShowsTheGameAndIsThenAskedNothing() throws Exception {
    beforeEachPage(
        """
        const gl = WebGL2RenderingContext.prototype;
        const {getParameter, getError, renderbufferStorageMultisample: allocate} = gl;
        window.questions = 0;
        gl.getError = function () { questions++; return getError.call(this); };
        gl.getParameter = function (name) {
          return name === this.RENDERER ? "Stand-in GPU" : getParameter.call(this, name);
        };
        gl.renderbufferStorageMultisample = function (target, samples, format, width, height) {
          allocate.call(this, target, samples, format, samples > 0 ? 1 << 20 : width, height);
        };
        """);
    start();
    Await.until("the game shows", () -> Picture.of(browser.screenshot()).rgb(300, 900) == 0x2040ff);

    Object asked = browser.script("return questions;");
    int shownAt = ticks();
    Await.until("three seconds pass", () -> ticks() > shownAt + 180);

    assertThat(browser.script("return questions;")).isEqualTo(asked).isNotEqualTo(0L);
  }

  @Tag("soak")
  @Test
  void aLostPictureComesBack() throws Exception {
    start();
    browser.script(
        "window.loser = document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'); loser.loseContext();");
    browser.awaitTrue(
        "document.querySelector('[role=alert]').textContent.includes('taken the picture away')");

    browser.script("loser.restoreContext();");

    Await.until("the game shows", () -> Picture.of(browser.screenshot()).rgb(300, 900) == 0x2040ff);
  }

  @Tag("soak")
  @ParameterizedTest
  @CsvSource({
    "WebAssembly.validate = () => false, WebAssembly GC",
    "HTMLCanvasElement.prototype.getContext = () => null, WebGL2"
  })
  void anOldBrowserGetsAPlainSentence(String lack, String name) throws Exception {
    beforeEachPage(lack);
    browser.open(site);

    browser.awaitTrue(
        "document.body.innerText.includes('need a newer browser, with " + name + "')");
  }

  /** With one game, the site opens on it. */
  private void start() throws Exception {
    browser.open(site);
    browser.awaitRegion("count");
  }

  private void pick(Path file) {
    browser.selenium().findElement(By.cssSelector("input[type=file]")).sendKeys(file.toString());
  }

  private String label(String id) {
    return (String)
        browser.script(
            "return document.querySelector(`[data-region=${arguments[0]}]`)?.ariaLabel ?? '';", id);
  }

  private int ticks() {
    return Integer.parseInt(browser.value("ticks"));
  }

  private void awaitEvents(String pattern) throws Exception {
    awaitMatch(() -> browser.value("events"), pattern);
  }

  private void awaitNotice(String pattern) throws Exception {
    awaitMatch(
        () ->
            (String)
                browser.script(
                    "return document.querySelector('[data-region=notice]')?.textContent ?? '';"),
        pattern);
  }

  private static void awaitMatch(Supplier<String> text, String pattern) throws Exception {
    try {
      Await.until(pattern, () -> text.get().matches(pattern));
    } catch (AssertionError never) {
      assertThat(text.get()).matches(pattern);
    }
  }

  private void beforeEachPage(String source) throws IOException {
    devTools("Page.addScriptToEvaluateOnNewDocument", "source", source);
  }

  private void devTools(String method, Object... pairs) throws IOException {
    Map<String, Object> parameters = new HashMap<>();
    for (int i = 0; i < pairs.length; i += 2) {
      parameters.put((String) pairs[i], pairs[i + 1]);
    }
    browser.devTools(method, parameters);
  }
}
