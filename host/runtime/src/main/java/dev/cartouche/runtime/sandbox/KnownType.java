package dev.cartouche.runtime.sandbox;

import java.util.List;

/** A class or interface that a reference can be resolved through. Names have slashes. */
sealed interface KnownType permits CartridgeClass, PlatformClass {
  String name();

  /** None for {@code Object} alone; for an interface it is {@code Object}. */
  List<String> superclass();

  List<String> interfaces();

  /** Whether it has a member of its own with this {@link MemberRef#key}. */
  boolean declares(String key);
}
