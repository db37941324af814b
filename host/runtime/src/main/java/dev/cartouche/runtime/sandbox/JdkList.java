package dev.cartouche.runtime.sandbox;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** The file {@code jdk-members.txt}, which says what it holds. Class names have slashes. */
record JdkList(Map<String, Set<String>> members, Set<String> extendable) {
  static final JdkList SHIPPED = read();

  boolean has(String type) {
    return members.containsKey(type);
  }

  boolean has(String type, String member) {
    return members.getOrDefault(type, Set.of()).contains(member);
  }

  /** What a subtype would inherit on this Java, and is not listed. A newer Java may add some. */
  Set<String> unlistedIn(String type) {
    List<KnownType> ancestry =
        new Resolver(PlatformClass::find, new Budget()).ancestry(type, false);
    Set<String> keys = new TreeSet<>();
    ancestry.forEach(ancestor -> keys.addAll(((PlatformClass) ancestor).inheritable()));
    ancestry.forEach(ancestor -> keys.removeAll(members.getOrDefault(ancestor.name(), Set.of())));
    return keys;
  }

  private static JdkList read() {
    JdkList list = new JdkList(new HashMap<>(), new HashSet<>());
    try (InputStream in =
        Objects.requireNonNull(JdkList.class.getResourceAsStream("jdk-members.txt"))) {
      Set<String> members = new HashSet<>();
      for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList()) {
        if (line.startsWith(" ")) {
          members.add(line.strip());
        } else if (!line.isEmpty() && !line.startsWith("#")) {
          String type = line.replace(" extendable", "");
          members = new HashSet<>();
          list.members.put(type, members);
          if (!type.equals(line)) {
            list.extendable.add(type);
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return list;
  }
}
