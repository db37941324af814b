package dev.cartouche.core.host;

import java.util.Optional;

/**
 * What the Manage screen knows of a jar beyond its {@link JarInfo}.
 *
 * @param otherGame whether it is refused only because its id belongs to a different game
 * @param access empty until it has been checked, and if it cannot be
 * @param allowed whether it has full access, and would start without a question
 * @param source the address that its game is updated from, or empty
 */
public record JarDetails(
    String license,
    boolean otherGame,
    Optional<Access> access,
    boolean allowed,
    Publisher publisher,
    String source) {
  public static final JarDetails NONE =
      new JarDetails("", false, Optional.empty(), false, Publisher.NONE, "");
}
