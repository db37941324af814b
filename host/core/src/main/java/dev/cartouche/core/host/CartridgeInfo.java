package dev.cartouche.core.host;

import dev.cartouche.core.text.LanguageTags;
import java.util.List;
import java.util.Map;

/**
 * A game on offer. Its text comes from a jar: it can be long, empty or in any script.
 *
 * @param opens file endings, in lower case and with their dot
 * @param translations under keys such as {@code de.name} and {@code pt-BR.summary}
 */
public record CartridgeInfo(
    String id,
    String name,
    String version,
    String summary,
    List<String> authors,
    List<String> opens,
    Map<String, String> translations) {
  public CartridgeInfo(
      String id,
      String name,
      String version,
      String summary,
      List<String> authors,
      List<String> opens) {
    this(id, name, version, summary, authors, opens, Map.of());
  }

  /** With the name and the summary that come closest to a language. */
  public CartridgeInfo in(String language) {
    return new CartridgeInfo(
        id,
        translated("name", language, name),
        version,
        translated("summary", language, summary),
        authors,
        opens);
  }

  /** The authors in one line, which is empty if it names none. */
  public String byline() {
    return String.join(", ", authors.stream().filter(author -> !author.isBlank()).toList());
  }

  private String translated(String field, String language, String original) {
    return language.isEmpty()
        ? original
        : translations.getOrDefault(
            language + "." + field, translated(field, LanguageTags.wider(language), original));
  }
}
