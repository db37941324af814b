package dev.cartouche.web.regex;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A Java pattern in JavaScript's syntax, for its {@code v} flag. Java's flags are spelt out in the
 * pattern itself, and group N is named gN, since atomic groups take up numbers of their own.
 */
public final class RegexTranslation {
  private static final String NOT_INSIDE_CRLF = "(?!(?<=\\r)\\n)";

  /** Each at the place of its bit in {@link Pattern}'s flags. */
  private static final String FLAG_LETTERS = "dixm su U";

  private final RegexText text;
  private final CharacterSets sets;
  private final List<String> groups = new ArrayList<>();
  private final String source;
  private int atomicGroups;

  /** Throws a PatternSyntaxException if the pattern is wrong, or a browser cannot match it. */
  public RegexTranslation(String pattern, int flags) {
    text = new RegexText(pattern, flags);
    sets = new CharacterSets(text);
    source = alternatives();
    if (!text.atEnd()) {
      throw text.error("Unmatched closing ')'");
    }
  }

  String source() {
    return source;
  }

  /** The name of each group from the first on, which is empty if it has none. */
  public List<String> groups() {
    return groups;
  }

  private String alternatives() {
    StringBuilder out = new StringBuilder();
    while (!text.atEnd() && !text.sees(")")) {
      if (text.has(Pattern.UNICODE_CHARACTER_CLASS | Pattern.CANON_EQ)) {
        throw text.unsupported("UNICODE_CHARACTER_CLASS or CANON_EQ");
      }
      out.append(text.take("|") ? "|" : repeated(atom()));
    }
    return out.toString();
  }

  private String repeated(String atom) {
    String count = text.take("{") ? "{" + text.until('}') + "}" : firstOf("*", "+", "?");
    if (count.isEmpty()) {
      return atom;
    }
    String repeated = "(?:" + atom + ")" + count;
    return text.take("+") ? atomic(repeated) : repeated + firstOf("?");
  }

  /** A lookahead never gives back what it matched. */
  private String atomic(String body) {
    String name = "<a" + ++atomicGroups + ">";
    return "(?=(?" + name + body + "))\\k" + name;
  }

  private String atom() {
    if (text.take("(")) {
      return group();
    }
    if (text.take("\\k<")) {
      return "\\k<g" + (groups.indexOf(text.until('>')) + 1) + ">";
    }
    for (int digit = 1; digit <= 9; digit++) {
      if (text.take("\\" + digit)) {
        return "\\k<g" + text.digits(digit, 10, 9, groups.size()) + ">";
      }
    }
    boolean unix = text.has(Pattern.UNIX_LINES);
    String ends = unix ? "\\n" : "\\n\\r\\x85\\u2028\\u2029";
    String whole = unix ? "" : NOT_INSIDE_CRLF;
    String lastLineEnd = whole + "(?=(?:" + (unix ? "" : "\\r\\n|") + "[" + ends + "])?$)";
    boolean lines = text.has(Pattern.MULTILINE);
    String syntax = firstOf(".", "^", "$", "\\A", "\\z", "\\Z", "\\b", "\\B", "\\R", "*", "+", "?");
    return switch (syntax) {
      case "" -> sets.next();
      case "." -> text.has(Pattern.DOTALL) ? "[\\s\\S]" : "[^" + ends + "]";
      case "^" -> lines ? whole + "(?<=^|[" + ends + "])(?!$)" : "^";
      case "$" -> lines ? whole + "(?=$|[" + ends + "])" : lastLineEnd;
      case "\\A" -> "^";
      case "\\z" -> "$";
      case "\\Z" -> lastLineEnd;
      case "\\b", "\\B" -> syntax;
      case "\\R" -> "(?:\\r\\n|[" + CharacterSets.VERTICAL + "])";
      default -> throw text.error("Dangling meta character '" + syntax + "'");
    };
  }

  private String group() {
    int outerFlags = text.flags;
    String kind = firstOf("?=", "?!", "?<=", "?<!", "?>");
    if (kind.isEmpty() && (text.sees("?<") || !text.sees("?"))) {
      groups.add(text.take("?<") ? text.until('>') : "");
      kind = "?<g" + groups.size() + ">";
    } else if (kind.isEmpty() && text.take("?")) {
      if (readFlags() == ')') {
        return "";
      }
      kind = "?:";
    }
    String body = alternatives();
    if (!text.take(")")) {
      throw text.error("Unclosed group");
    }
    text.flags = outerFlags;
    return kind.equals("?>") ? atomic(body) : "(" + kind + body + ")";
  }

  /** Returns the character that ends them. */
  private int readFlags() {
    boolean on = true;
    int letter = text.next();
    for (; letter != ')' && letter != ':'; letter = text.next()) {
      int bit = FLAG_LETTERS.indexOf(letter);
      if (letter == '-') {
        on = false;
      } else if (bit < 0 || letter == ' ') {
        throw text.error("Unknown inline modifier");
      } else {
        text.flags = on ? text.flags | (1 << bit) : text.flags & ~(1 << bit);
      }
    }
    return letter;
  }

  private String firstOf(String... choices) {
    for (String choice : choices) {
      if (text.take(choice)) {
        return choice;
      }
    }
    return "";
  }
}
