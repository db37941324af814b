package dev.cartouche.web.regex;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A Java pattern as it is read: the place, and the flags that hold there. */
final class RegexText {
  private final String pattern;
  private int at;
  private boolean quoting;
  int flags;

  RegexText(String pattern, int flags) {
    this.pattern = pattern;
    this.flags = flags;
  }

  boolean has(int flag) {
    return (flags & flag) != 0;
  }

  boolean atEnd() {
    skipMarkup();
    return at == pattern.length();
  }

  /** Whether the next character stands for itself, whatever it is. */
  boolean isQuoted() {
    skipMarkup();
    return quoting || has(Pattern.LITERAL);
  }

  /** Whether this syntax comes next. */
  boolean sees(String syntax) {
    return !isQuoted() && pattern.startsWith(syntax, at);
  }

  /** Passes this syntax, if it comes next. */
  boolean take(String syntax) {
    boolean found = sees(syntax);
    at += found ? syntax.length() : 0;
    return found;
  }

  /** The next code point, with nothing skipped before it. */
  int next() {
    if (at == pattern.length()) {
      throw error("The pattern ends too soon");
    }
    int point = pattern.codePointAt(at);
    at += Character.charCount(point);
    return point;
  }

  /** Reads as far as a character, and passes it. */
  String until(char end) {
    StringBuilder text = new StringBuilder();
    for (int point = next(); point != end; point = next()) {
      text.appendCodePoint(point);
    }
    return text.toString();
  }

  /** Adds digits to a number, up to a count of them and for as long as it stays within a limit. */
  int digits(int number, int radix, int most, int limit) {
    for (int count = 0; count < most && at < pattern.length(); count++, at++) {
      int digit = Character.digit(pattern.charAt(at), radix);
      if (digit < 0 || number * radix + digit > limit) {
        break;
      }
      number = number * radix + digit;
    }
    return number;
  }

  PatternSyntaxException error(String description) {
    return new PatternSyntaxException(description, pattern, at - 1);
  }

  PatternSyntaxException unsupported(String construct) {
    return error(construct + " is not supported in a browser");
  }

  private void skipMarkup() {
    while (at < pattern.length() && !has(Pattern.LITERAL)) {
      boolean spaced = !quoting && has(Pattern.COMMENTS);
      if (pattern.startsWith(quoting ? "\\E" : "\\Q", at)) {
        quoting = !quoting;
        at += 2;
      } else if (spaced && pattern.charAt(at) == '#') {
        int end = pattern.indexOf('\n', at);
        at = end < 0 ? pattern.length() : end;
      } else if (spaced && " \t\n\u000B\f\r".indexOf(pattern.charAt(at)) >= 0) {
        at++;
      } else {
        return;
      }
    }
  }
}
