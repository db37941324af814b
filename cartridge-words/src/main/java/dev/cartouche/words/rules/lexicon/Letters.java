package dev.cartouche.words.rules.lexicon;

import java.text.Normalizer;
import java.util.Locale;

/** Brings text to the dictionary's alphabet, a to z. */
public final class Letters {
  private Letters() {}

  /** The text in lower case without accents, in any locale. Other characters stay as they are. */
  public static String fold(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    if (arePlain(lower)) {
      return lower;
    }
    // A Turkish keyboard's I key types the dotless letter, which has no decomposition.
    return Normalizer.normalize(lower, Normalizer.Form.NFD)
        .replaceAll("\\p{Mn}", "")
        .replace('ı', 'i');
  }

  /** Whether the text is one or more letters from a to z. */
  public static boolean arePlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < 'a' || text.charAt(i) > 'z') {
        return false;
      }
    }
    return !text.isEmpty();
  }
}
