package dev.cartouche.export.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cartouche.runtime.text.Json;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills {@code {{name}}} in one pass, so that nothing put in is read as a placeholder. */
final class Template {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(\\w+)}}");

  private Template() {}

  static byte[] fill(byte[] template, Map<String, String> values) {
    return PLACEHOLDER
        .matcher(new String(template, UTF_8))
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    Objects.requireNonNull(values.get(found.group(1)), found.group())))
        .getBytes(UTF_8);
  }

  /** For an element's content or a quoted attribute. */
  static String html(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&#39;");
  }

  /** For a script element, which only a less-than sign could end or comment out. */
  static String json(Object value) {
    return Json.line(value).replace("<", "\\u003c");
  }
}
