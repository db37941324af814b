package dev.cartouche.runtime.sandbox;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Finds the class that a reference really leads to, in the order in which the JVM looks. */
record Resolver(Function<String, Optional<KnownType>> types, Budget budget) {
  Optional<KnownType> declarerOf(MemberRef member) {
    if (member.name().equals("<init>")) {
      return types.apply(member.owner()).filter(type -> type.declares(member.key()));
    }
    for (KnownType type : ancestry(member.owner(), member.isField())) {
      if (type.declares(member.key())) {
        return Optional.of(type);
      }
    }
    return Optional.empty();
  }

  /**
   * A type and all its supertypes. The JVM looks for a field in interfaces first, and a method
   * last.
   */
  List<KnownType> ancestry(String name, boolean interfacesFirst) {
    Map<String, KnownType> found = new LinkedHashMap<>();
    collect(name, interfacesFirst, found);
    return new ArrayList<>(found.values());
  }

  private void collect(String name, boolean interfacesFirst, Map<String, KnownType> found) {
    budget.spend(1);
    KnownType type = types.apply(name).orElse(null);
    if (type == null || found.putIfAbsent(name, type) != null) {
      return;
    }
    for (String next : interfacesFirst ? type.interfaces() : type.superclass()) {
      collect(next, interfacesFirst, found);
    }
    for (String next : interfacesFirst ? type.superclass() : type.interfaces()) {
      collect(next, interfacesFirst, found);
    }
  }
}
