package dev.cartouche.runtime.catalog;

import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.text.LanguageTags;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.runtime.text.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A cartridge's {@code META-INF/cartridge.json}. Optional text that is absent is empty.
 *
 * @param opens file endings, in lower case and with their dot
 * @param translations as in {@link CartridgeInfo}
 */
public record Manifest(
    String id,
    String name,
    Version version,
    SpiRange spi,
    String summary,
    List<String> authors,
    String license,
    String cover,
    String orientation,
    List<String> opens,
    Map<String, String> translations) {

  public static final String PATH = "META-INF/cartridge.json";
  static final int LARGEST = 64 << 10;

  private static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9-]{0,63}");
  private static final List<String> ORIENTATIONS = List.of("portrait", "landscape", "any");

  public CartridgeInfo info() {
    return new CartridgeInfo(id, name, version.text(), summary, authors, opens, translations);
  }

  /** Whether some text could be a cartridge's id, and so is safe in a file name. */
  public static boolean isId(String text) {
    return ID.matcher(text).matches();
  }

  /**
   * Checks a manifest's fields. Unknown ones are ignored.
   *
   * @throws Refusal naming the field and its value
   */
  static Manifest of(Map<String, Object> fields) {
    String id = required(fields, "id");
    if (!isId(id)) {
      throw bad("id", id, "up to 64 lower-case letters, digits and hyphens");
    }
    String version = required(fields, "version");
    String spi = required(fields, "spi");
    String orientation = optional(fields, "orientation").toLowerCase(Locale.ROOT);
    if (!orientation.isEmpty() && !ORIENTATIONS.contains(orientation)) {
      throw bad("orientation", orientation, "portrait, landscape or any");
    }
    return new Manifest(
        id,
        required(fields, "name"),
        Version.parse(version)
            .orElseThrow(
                () ->
                    bad("version", version, "a semantic version of three numbers, such as 1.2.0")),
        SpiRange.parse(spi).orElseThrow(() -> bad("spi", spi, "a range, such as [1.0,2.0)")),
        optional(fields, "summary"),
        texts(fields, "authors"),
        optional(fields, "license"),
        optional(fields, "cover"),
        orientation.isEmpty() ? "any" : orientation,
        texts(fields, "opens").stream().map(Manifest::ending).toList(),
        translations(fields));
  }

  /** What makes no sense is left out, since 1.0 accepted anything under this name. */
  private static Map<String, String> translations(Map<String, Object> fields) {
    Map<String, String> found = new HashMap<>();
    if (fields.get("translations") instanceof Map<?, ?> languages) {
      languages.forEach(
          (tag, texts) -> {
            for (String field : List.of("name", "summary")) {
              if (texts instanceof Map<?, ?> named
                  && named.get(field) instanceof String text
                  && !text.isBlank()) {
                LanguageTags.normalized(tag.toString())
                    .ifPresent(language -> found.put(language + "." + field, text.strip()));
              }
            }
          });
    }
    return Map.copyOf(found);
  }

  private static String ending(String given) {
    String bare = given.replaceFirst("^\\*?\\.", "").toLowerCase(Locale.ROOT);
    if (bare.isEmpty() || bare.contains("/") || bare.contains("*")) {
      throw bad("opens", given, "a list of file endings, such as [\".non\"]");
    }
    return "." + bare;
  }

  private static String required(Map<String, Object> fields, String field) {
    String value = optional(fields, field);
    if (value.isEmpty()) {
      throw new Refusal(
          "Its manifest has no \"" + field + "\". Ask its author for a corrected version.");
    }
    return value;
  }

  private static String optional(Map<String, Object> fields, String field) {
    Object value = fields.getOrDefault(field, "");
    if (value instanceof String text) {
      return text.strip();
    }
    throw bad(field, value, "text in quotes");
  }

  private static List<String> texts(Map<String, Object> fields, String field) {
    Object value = fields.getOrDefault(field, List.of());
    List<String> texts = new ArrayList<>();
    for (Object item : value instanceof List<?> list ? list : List.of(value)) {
      if (!(item instanceof String text)) {
        throw bad(field, value, "a list of text in quotes");
      }
      texts.add(text.strip());
    }
    return List.copyOf(texts);
  }

  private static Refusal bad(String field, Object value, String expected) {
    return new Refusal(
        "Its manifest's \""
            + field
            + "\" is "
            + SafeText.line(Json.line(value), 80)
            + ", but must be "
            + expected
            + ". Ask its author for a corrected version.");
  }
}
