package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Browser.Spot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The other browser tests rely on this: that each browser has what a site needs, and gets real
 * input.
 */
@Tag("soak")
class BrowserIT {
  private static final String PAGE =
      """
      <!doctype html>
      <meta name="viewport" content="width=device-width">
      <div data-region="pad" data-value="" style="position: fixed; inset: 0; touch-action: none"></div>
      <script>
        const pad = document.querySelector("div");
        pad.onpointerup = (e) => { pad.dataset.value += e.isTrusted ? `${e.pointerType};` : "fake;"; };
      </script>
      """;

  @TempDir private Path folder;

  @Test
  void aPhoneHasItsSizeAndSeveralFingers() throws Exception {
    try (Browser phone = Browser.phone(folder, 360, 640, 2)) {
      tapsWith(phone, "touch;");
      phone.stroke(
          List.of(
              Browser.line(new Spot(100, 100), new Spot(50, 50)),
              Browser.line(new Spot(200, 200), new Spot(250, 250))));

      phone.awaitValue("pad", "touch;touch;touch;");
      assertThat(phone.centre("pad")).isEqualTo(new Spot(180, 320));
      assertThat(phone.screenshot().getWidth()).isEqualTo(720);
      phone.script("console.error('on purpose');");
      assertThat(phone.complaints()).anyMatch(line -> line.contains("on purpose"));
    }
  }

  @Test
  void chromiumHasAMouse() throws Exception {
    try (Browser browser = Browser.chromium(folder, 500, 400)) {
      tapsWith(browser, "mouse;");
    }
  }

  @Test
  void firefoxHasAMouse() throws Exception {
    try (Browser browser = Browser.firefox(folder, 500, 700)) {
      tapsWith(browser, "mouse;");
    }
  }

  @Test
  void webKitHasAMouse() throws Exception {
    try (Browser browser = Browser.webKit(folder, 500, 700)) {
      tapsWith(browser, "mouse;");
    }
  }

  private void tapsWith(Browser browser, String pointer) throws Exception {
    Files.writeString(folder.resolve("index.html"), PAGE);
    try (StaticHost host = new StaticHost()) {
      browser.open(host.publish("/", folder));
    }
    browser.tap("pad");

    browser.awaitValue("pad", pointer);
    assertThat(
            browser.script(
                "return document.createElement('canvas').getContext('webgl2') !== null;"))
        .isEqualTo(true);
  }
}
