package dev.cartouche.core.host;

import java.util.List;

/**
 * A game on offer. Its text comes from a jar: it can be long, empty or in any script.
 *
 * @param opens file endings, in lower case and with their dot
 */
public record CartridgeInfo(
    String id,
    String name,
    String version,
    String summary,
    List<String> authors,
    List<String> opens) {
  /** The authors in one line, which is empty if it names none. */
  public String byline() {
    return String.join(", ", authors.stream().filter(author -> !author.isBlank()).toList());
  }
}
