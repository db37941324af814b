package dev.cartouche.runtime.theme;

import dev.cartouche.core.settings.Theme;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.runtime.text.Json;
import dev.cartouche.spi.Color;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one theme file, without what it extends. */
final class ThemeReader {
  private static final List<String> PALETTE =
      List.of(
          ("surface well edge ink soft-ink accent on-accent button on-button toast on-toast focus"
                  + " star scrim shadow")
              .split(" "));

  private static final Map<String, Range> TYPE =
      Map.of(
          "title", new Range(12, 48),
          "label", new Range(10, 32),
          "body", new Range(10, 26),
          "small", new Range(8, 22));

  private static final Map<String, Range> SHAPES =
      Map.of(
          "button-radius", new Range(0, 48),
          "card-radius", new Range(0, 64),
          "depth", new Range(0, 12),
          "outline", new Range(0, 6));

  private static final Range ANY_MEASURE = new Range(-10_000, 10_000);
  private static final Pattern HEX = Pattern.compile("#?(\\p{XDigit}{3,4}|(\\p{XDigit}{2}){3,4})");
  private static final int LONGEST_NAME = 200;

  private record Range(int least, int most) {}

  /** A value, and the keys that lead to it. */
  private record Field(List<String> path, Object value) {
    String key() {
      return path.get(path.size() - 1);
    }

    /** The key as it is compared: {@code Soft_Ink} is {@code soft-ink}. */
    String word() {
      return key().strip().toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-');
    }
  }

  private final ThemeFile file;
  private final byte[] bytes;
  private final Map<String, Color> colors = new TreeMap<>();
  private final Map<String, Double> numbers = new TreeMap<>();
  private String name;
  private @Nullable Field parent;
  private String ignored = "";

  /**
   * @throws Refusal with the file, the line and the cause
   */
  ThemeReader(ThemeFile file) {
    this.file = file;
    bytes = unicode(file.read());
    name = ThemeFile.stem(file.fileName());
    try {
      fields(new Field(List.of(), Json.read(bytes))).forEach(this::readPart);
    } catch (Json.Malformed e) {
      throw new Refusal("The theme " + file.fileName() + ", " + e.getMessage() + ".");
    }
  }

  Theme theme() {
    return new Theme(name, colors, numbers);
  }

  /** The name of the theme that it extends. */
  Optional<String> parent() {
    return Optional.ofNullable(parent).map(this::text);
  }

  Refusal badParent(String cause) {
    return new Refusal(sentence(Objects.requireNonNull(parent), cause));
  }

  /** A sentence on the first key that means nothing, or "". A later host may know that key. */
  String ignored() {
    return ignored;
  }

  /** Text with no zero byte that is not UTF-8 either was saved as Windows' "ANSI". */
  private static byte[] unicode(byte[] saved) {
    String text = new String(saved, StandardCharsets.UTF_8);
    return text.contains("\0") || Arrays.equals(text.getBytes(StandardCharsets.UTF_8), saved)
        ? saved
        : new String(saved, Charset.forName("windows-1252")).getBytes(StandardCharsets.UTF_8);
  }

  private void readPart(Field part) {
    switch (part.word()) {
      case "name" -> name = text(part).isBlank() ? name : SafeText.line(text(part).strip(), 40);
      case "extends" -> parent = text(part).isBlank() ? null : part;
      case "palette" -> fields(part).forEach(this::readTone);
      case "type" -> fields(part).forEach(size -> readMeasure(size, TYPE, "-size"));
      case "shapes" -> fields(part).forEach(shape -> readMeasure(shape, SHAPES, ""));
      case "colors", "colours" -> walk(part, "", (key, field) -> colors.put(key, color(field)));
      case "numbers" -> walk(part, "", (key, at) -> numbers.put(key, number(at, rangeOf(key))));
      case "$schema", "description", "author", "authors", "license", "version" -> {}
      default -> ignore(part);
    }
  }

  private void readTone(Field tone) {
    if (PALETTE.contains(tone.word())) {
      colors.put("ui." + tone.word(), color(tone));
    } else {
      ignore(tone);
    }
  }

  private void readMeasure(Field measure, Map<String, Range> known, String ending) {
    Range range = known.get(measure.word());
    if (range == null) {
      ignore(measure);
    } else {
      numbers.put("ui." + measure.word() + ending, number(measure, range));
    }
  }

  /** The kit's measures keep their limits when they are set by their full names. */
  private static Range rangeOf(String fullName) {
    String word = fullName.startsWith("ui.") ? fullName.substring(3) : "";
    return word.endsWith("-size")
        ? TYPE.getOrDefault(word.substring(0, word.length() - 5), ANY_MEASURE)
        : SHAPES.getOrDefault(word, ANY_MEASURE);
  }

  /** Visits each value under its dotted name, whether the file nests the parts or joins them. */
  private void walk(Field group, String prefix, BiConsumer<String, Field> visit) {
    for (Field field : fields(group)) {
      String fullName = prefix + field.key().strip().toLowerCase(Locale.ROOT);
      if (fullName.length() > LONGEST_NAME) {
        throw new Refusal(sentence(field, "a name is longer than " + LONGEST_NAME + " characters"));
      } else if (field.value() instanceof Map) {
        walk(field, fullName + ".", visit);
      } else {
        visit.accept(fullName, field);
      }
    }
  }

  private List<Field> fields(Field group) {
    if (!(group.value() instanceof Map<?, ?> map)) {
      throw wrong(group, "a group in { }");
    }
    List<Field> fields = new ArrayList<>();
    map.forEach(
        (key, value) -> {
          List<String> path = new ArrayList<>(group.path());
          path.add(key.toString());
          fields.add(new Field(path, value));
        });
    return fields;
  }

  private String text(Field field) {
    if (field.value() instanceof String text) {
      return text;
    }
    throw wrong(field, "text in quotes");
  }

  private Color color(Field field) {
    Matcher hex = HEX.matcher(field.value() instanceof String text ? text.strip() : "");
    if (!hex.matches()) {
      throw wrong(field, "a colour such as \"#abc\", \"#aabbcc\" or \"#aabbcc80\"");
    }
    String digits =
        hex.group(1).length() > 4 ? hex.group(1) : hex.group(1).replaceAll("\\p{XDigit}", "$0$0");
    int rgba = Integer.parseUnsignedInt(digits.length() == 6 ? digits + "ff" : digits, 16);
    return Color.argb(Integer.rotateRight(rgba, 8));
  }

  private double number(Field field, Range range) {
    if (field.value() instanceof Number number
        && number.doubleValue() >= range.least()
        && number.doubleValue() <= range.most()) {
      return number.doubleValue();
    }
    throw wrong(field, "a number from " + range.least() + " to " + range.most());
  }

  private void ignore(Field field) {
    if (ignored.isEmpty()) {
      ignored = sentence(field, SafeText.quoted(field.key()) + " is not known, and is ignored");
    }
  }

  private Refusal wrong(Field field, String wanted) {
    Object value = field.value();
    String found =
        value instanceof String text
            ? SafeText.quoted(text)
            : value instanceof Map
                ? "a group"
                : value instanceof List ? "a list" : value.toString();
    return new Refusal(
        sentence(field, SafeText.quoted(field.key()) + " should be " + wanted + ", not " + found));
  }

  private String sentence(Field field, String cause) {
    int line = Json.lineOf(bytes, field.path());
    return "The theme " + file.fileName() + ", line " + line + ": " + cause + ".";
  }
}
