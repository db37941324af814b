package dev.cartouche.core.wire;

import dev.cartouche.core.text.SafeText;
import dev.cartouche.spi.Data;

/** One of the further documents in a game's save. */
public record SavePart(String name, int schema, Data document) {
  /** The pattern of a name. It is safe in a file's name, and has no dot. */
  public static final String NAME = "[a-z0-9-]{1,40}";

  public SavePart {
    checkName(name);
  }

  public static String checkName(String name) {
    if (!name.matches(NAME)) {
      throw new IllegalArgumentException(
          "A part's name must be 1 to 40 lower-case letters, digits and hyphens, but is "
              + SafeText.quoted(name));
    }
    return name;
  }
}
