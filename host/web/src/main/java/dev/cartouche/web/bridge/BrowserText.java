package dev.cartouche.web.bridge;

import org.teavm.jso.JSBody;

/** The browser's knowledge of text, for classes of java.*, where TeaVM allows no JavaScript. */
public final class BrowserText {
  private BrowserText() {}

  public static String normalize(String text, String form) {
    return normalizeInBrowser(text, form);
  }

  @JSBody(
      params = {"text", "form"},
      script = "return text.normalize(form);")
  private static native String normalizeInBrowser(String text, String form);
}
