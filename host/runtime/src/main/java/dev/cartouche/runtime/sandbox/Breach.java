package dev.cartouche.runtime.sandbox;

import dev.cartouche.core.text.SafeText;

/**
 * One reason why a cartridge is not sandboxed.
 *
 * @param place the cartridge's class
 * @param deed what it does, such as "uses java.io.File.delete()"
 * @param need what that reaches, in a player's words
 */
public record Breach(String place, String deed, String need) {
  /** One line for an author, safe to print. */
  public String describe() {
    return SafeText.line(place + " " + deed, 400);
  }
}
