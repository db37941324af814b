package dev.cartouche.core.text;

import java.util.Locale;
import java.util.Optional;

/** Language tags, without {@code Locale}, whose data a page would have to download. */
public final class LanguageTags {
  private LanguageTags() {}

  /** Gives {@code pt-BR} for {@code PT_br}, and nothing for what is not a tag. */
  public static Optional<String> normalized(String text) {
    if (!text.matches("[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,8}")) {
      return Optional.empty();
    }
    String[] subtags = text.toLowerCase(Locale.ROOT).split("[-_]", -1);
    for (int i = 1; i < subtags.length; i++) {
      // A region is in capitals, and a script begins with one.
      int capitals = subtags[i].length() == 2 ? 2 : subtags[i].length() == 4 ? 1 : 0;
      subtags[i] =
          subtags[i].substring(0, capitals).toUpperCase(Locale.ROOT)
              + subtags[i].substring(capitals);
    }
    return Optional.of(String.join("-", subtags));
  }

  /** The tag without its last subtag, which is empty after a bare language. */
  public static String wider(String tag) {
    return tag.substring(0, Math.max(0, tag.lastIndexOf('-')));
  }
}
