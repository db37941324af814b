package dev.cartouche.web.patch;

import dev.cartouche.web.patch.Patches.Into;

@Into("java.lang.Character")
final class CharacterPatch {
  private CharacterPatch() {}

  public static String toString(int point) {
    if (!Character.isValidCodePoint(point)) {
      throw new IllegalArgumentException("Not a valid Unicode code point: " + point);
    }
    return new String(Character.toChars(point));
  }
}
