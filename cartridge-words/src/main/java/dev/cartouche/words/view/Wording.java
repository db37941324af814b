package dev.cartouche.words.view;

import java.util.Locale;

/** Words and numbers as they are shown, alike in every locale. */
final class Wording {
  private Wording() {}

  static String capitals(String word) {
    return word.toUpperCase(Locale.ROOT);
  }

  static String capital(char letter) {
    return String.valueOf(Character.toUpperCase(letter));
  }

  /** With commas between the thousands. */
  static String number(long value) {
    return Long.toString(value).replaceAll("\\B(?=(\\d{3})+$)", ",");
  }

  static String count(int count, String noun) {
    return number(count) + " " + noun + (count == 1 ? "" : "s");
  }
}
