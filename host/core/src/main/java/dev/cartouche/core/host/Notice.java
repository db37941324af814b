package dev.cartouche.core.host;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What the host has to tell the player. A message replaces the one before it, but a warning about
 * the player's files stays until it is dismissed. Safe on any thread.
 */
public final class Notice {
  private static final int MOST_WARNINGS = 3;

  private final Deque<String> showing = new ArrayDeque<>();
  private final Set<String> everWarned = new LinkedHashSet<>();
  private String message = "";

  public Notice() {}

  public synchronized void tell(String text) {
    message = text;
  }

  public synchronized void retract(String text) {
    message = message.equals(text) ? "" : message;
  }

  public synchronized void warn(String text) {
    everWarned.add(text);
    showing.remove(text);
    showing.add(text);
    if (showing.size() > MOST_WARNINGS) {
      showing.remove();
    }
  }

  public synchronized void dismiss() {
    message = "";
    showing.clear();
  }

  public synchronized Optional<String> text() {
    if (showing.isEmpty()) {
      return message.isEmpty() ? Optional.empty() : Optional.of(message);
    }
    return Optional.of((message + " " + String.join(" ", showing)).strip());
  }

  /** Every warning so far, dismissed or not. */
  public synchronized List<String> warnings() {
    return List.copyOf(everWarned);
  }
}
