package dev.cartouche.web.regex;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Translates the parts of a pattern that match one character. */
final class CharacterSets {
  static final String VERTICAL = "\\n-\\r\\x85\\u2028\\u2029";

  private static final String HORIZONTAL =
      " \\t\\xA0\\u1680\\u180e\\u2000-\\u200a\\u202f\\u205f\\u3000";
  private static final int LAST_ASCII = 0x7f;

  private final RegexText text;

  CharacterSets(RegexText text) {
    this.text = text;
  }

  /** A bracketed class, a named one or a single character. */
  String next() {
    String set = set();
    if (set != null) {
      return set;
    }
    int point = character();
    return "[" + range(point, point) + "]";
  }

  private @Nullable String set() {
    if (text.take("[")) {
      return brackets();
    }
    for (char name : "dDwWsShHvVpP".toCharArray()) {
      if (text.take("\\" + name)) {
        return (name < 'a' ? "[^" : "[") + named(Character.toLowerCase(name)) + "]";
      }
    }
    return null;
  }

  private String brackets() {
    StringBuilder set = new StringBuilder(text.take("^") ? "[^[" : "[[");
    do {
      if (text.atEnd()) {
        throw text.error("Unclosed character class");
      }
      String inner = text.take("&&") ? "]&&[" : set();
      set.append(inner == null ? range() : inner);
    } while (!text.take("]"));
    return set + "]]";
  }

  private String range() {
    int first = character();
    int last = !text.sees("-]") && !text.sees("-[") && text.take("-") ? character() : first;
    if (last < first) {
      throw text.error("Illegal character range");
    }
    return range(first, last);
  }

  /** JavaScript's own flag ignores case throughout a pattern, and beyond ASCII. */
  private String range(int first, int last) {
    StringBuilder range = new StringBuilder(literal(first));
    if (last > first) {
      range.append('-').append(literal(last));
    }
    int lastCased = text.has(Pattern.UNICODE_CASE) ? last : Math.min(last, LAST_ASCII);
    for (int point = first; text.has(Pattern.CASE_INSENSITIVE) && point <= lastCased; point++) {
      for (int other : new int[] {Character.toLowerCase(point), Character.toUpperCase(point)}) {
        range.append(other < first || other > last ? literal(other) : "");
      }
    }
    return range.toString();
  }

  private static String literal(int point) {
    return "\\u{" + Integer.toHexString(point) + "}";
  }

  private int character() {
    if (!text.take("\\")) {
      return text.next();
    }
    int name = text.next();
    int control = "tnrfae".indexOf(name);
    if (control >= 0) {
      return "\t\n\r\f\007\033".charAt(control);
    }
    return switch (name) {
      case '0' -> text.digits(0, 8, 3, 0xff);
      case 'c' -> text.next() ^ 0x40;
      case 'x' -> text.take("{") ? Integer.parseInt(text.until('}'), 16) : hex(2);
      case 'u' -> {
        char unit = (char) hex(4);
        yield Character.isHighSurrogate(unit) && text.take("\\u")
            ? Character.toCodePoint(unit, (char) hex(4))
            : unit;
      }
      default -> {
        if (name <= LAST_ASCII && Character.isLetterOrDigit(name)) {
          throw text.unsupported("\\" + (char) name);
        }
        yield name;
      }
    };
  }

  private int hex(int digits) {
    return text.digits(0, 16, digits, Character.MAX_VALUE);
  }

  private String named(char name) {
    return switch (name) {
      case 's' -> property("Space");
      case 'h' -> HORIZONTAL;
      case 'v' -> VERTICAL;
      case 'p' -> property(text.take("{") ? text.until('}') : String.valueOf((char) text.next()));
      default -> "\\" + name;
    };
  }

  private String property(String name) {
    boolean anyCase = text.has(Pattern.CASE_INSENSITIVE);
    return switch (name) {
      case "Lower" -> range('a', 'z');
      case "Upper" -> range('A', 'Z');
      case "ASCII" -> "\\x00-\\x7f";
      case "Alpha" -> "a-zA-Z";
      case "Digit" -> "0-9";
      case "Alnum" -> "a-zA-Z0-9";
      case "Punct" -> "\\x21-\\x2f\\x3a-\\x40\\x5b-\\x60\\x7b-\\x7e";
      case "Graph" -> "\\x21-\\x7e";
      case "Print" -> "\\x20-\\x7e";
      case "Blank" -> " \\t";
      case "Cntrl" -> "\\x00-\\x1f\\x7f";
      case "XDigit" -> "0-9a-fA-F";
      case "Space" -> " \\t-\\r";
      case "Lu", "Ll", "Lt" -> "\\p{" + (anyCase ? "LC" : name) + "}";
      case "IsAlphabetic", "IsLetter", "IsLowercase", "IsUppercase", "IsPunctuation" ->
          "\\p{" + name.substring(2) + "}";
      case "IsLatin", "IsGreek", "IsCyrillic", "IsArabic", "IsHebrew", "IsHan", "IsHangul" ->
          "\\p{sc=" + name.substring(2) + "}";
      default -> {
        String category = name.startsWith("Is") ? name.substring(2) : name;
        if (category.length() > 2) {
          throw text.unsupported("\\p{" + name + "}");
        }
        yield "\\p{" + category + "}";
      }
    };
  }
}
