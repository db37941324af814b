package dev.cartouche.kit.ui;

import dev.cartouche.spi.Console;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * A game's words in the player's language, from files in its jar such as {@code
 * messages/de.properties}, in UTF-8. For {@code de-AT} a key is looked for in {@code de-AT}, then
 * {@code de}, then the game's own language. Ask while drawing, so that a change shows at once.
 *
 * @since 1.1
 */
public final class Messages {
  private final Console console;
  private final String ownLanguage;
  private final Map<String, Properties> files = new HashMap<>();

  private Messages(Console console, String ownLanguage) {
    this.console = console;
    this.ownLanguage = ownLanguage;
  }

  /** The file of the game's own language, such as {@code en}, must have every key. */
  public static Messages of(Console console, String ownLanguage) {
    return new Messages(console, ownLanguage);
  }

  /**
   * A message, with the values in place of {@code {0}}, {@code {1}} and so on.
   *
   * @throws IllegalArgumentException if not even the game's own language has the key
   */
  public String get(String key, Object... values) {
    String text = find(key);
    if (text == null) {
      throw new IllegalArgumentException(pathOf(ownLanguage) + " has no message \"" + key + "\"");
    }
    return filled(text, values);
  }

  /** A message, or the fallback if no file has the key. */
  public String getOr(String key, String fallback) {
    return Objects.requireNonNullElse(find(key), fallback);
  }

  @Nullable String find(String key) {
    String tag = console.preferences().language();
    while (!tag.isEmpty() && file(tag).getProperty(key) == null) {
      tag = tag.substring(0, Math.max(0, tag.lastIndexOf('-')));
    }
    return file(tag.isEmpty() ? ownLanguage : tag).getProperty(key);
  }

  /** In one pass, so that braces in a value stay as they are. */
  static String filled(String text, Object... values) {
    StringBuilder result = new StringBuilder();
    int at = 0;
    while (at < text.length()) {
      int index =
          text.charAt(at) == '{' && text.startsWith("}", at + 2) ? text.charAt(at + 1) - '0' : -1;
      boolean isBlank = index >= 0 && index < Math.min(10, values.length);
      result.append(isBlank ? values[index] : text.charAt(at));
      at += isBlank ? 3 : 1;
    }
    return result.toString();
  }

  private Properties file(String tag) {
    return files.computeIfAbsent(tag, this::read);
  }

  private Properties read(String tag) {
    Properties messages = new Properties();
    byte[] bytes;
    try {
      bytes = console.assets().bytes(pathOf(tag));
    } catch (IllegalArgumentException untranslated) {
      return messages;
    }
    try {
      messages.load(
          new StringReader(new String(bytes, StandardCharsets.UTF_8).replace("\ufeff", "")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(pathOf(tag) + ": " + e.getMessage(), e);
    }
    return messages;
  }

  private static String pathOf(String tag) {
    return "messages/" + tag + ".properties";
  }
}
