package dev.cartouche.web.patch;

import dev.cartouche.web.patch.Patches.Into;
import dev.cartouche.web.patch.Patches.Self;

@Into("java.lang.StringBuilder")
final class StringBuilderPatch {
  private StringBuilderPatch() {}

  /** Keeps TeaVM's own writer of doubles out of the download; see {@link DoublePatch}. */
  public static StringBuilder append(@Self StringBuilder self, double value) {
    return self.append(Double.toString(value));
  }

  /** TeaVM's also reverses the halves of a character. */
  public static StringBuilder reverse(@Self StringBuilder self) {
    String text = self.toString();
    self.setLength(0);
    for (int end = text.length(); end > 0; end = text.length() - self.length()) {
      self.appendCodePoint(text.codePointBefore(end));
    }
    return self;
  }
}
