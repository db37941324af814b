package dev.cartouche.web.classlib.text;

import dev.cartouche.web.bridge.BrowserText;

/** {@link java.text.Normalizer}, over the browser's own. */
public final class TNormalizer {
  /** Unicode's forms, which JavaScript knows by the same names. */
  public enum Form {
    NFD,
    NFC,
    NFKD,
    NFKC
  }

  private TNormalizer() {}

  public static String normalize(CharSequence text, Form form) {
    return BrowserText.normalize(text.toString(), form.name());
  }

  public static boolean isNormalized(CharSequence text, Form form) {
    return normalize(text, form).contentEquals(text);
  }
}
