package dev.cartouche.core.port;

import dev.cartouche.core.wire.Choices;
import java.util.function.IntSupplier;

/**
 * What the system knows of the player.
 *
 * @param language a BCP 47 tag
 * @param day the date in their time zone, in days from 1970
 */
public record Locality(String language, IntSupplier day) {
  /** A script's, which must be the same everywhere. */
  public static final Locality FIXED =
      new Locality(Choices.DEFAULT.language(), Choices.DEFAULT::day);
}
