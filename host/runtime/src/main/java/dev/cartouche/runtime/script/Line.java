package dev.cartouche.runtime.script;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.core.wire.Input;
import dev.cartouche.runtime.text.WindowSize;
import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One line of a script, read a word at a time. A word that starts with # begins a comment. */
final class Line {
  private static final Pattern QUOTED = Pattern.compile("\"(.*?)\"(\\s+#.*)?");
  private static final Pattern COMMENT = Pattern.compile("(^|\\s)#.*");
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?");
  private static final char UNDECODED = 0xfffd;

  private String rest;
  private String usage = "";

  Line(String text) {
    rest = text.strip();
  }

  boolean isDone() {
    return rest.isEmpty() || rest.startsWith("#");
  }

  /** Sets the form to show if the rest of the line does not fit it. */
  void expectForm(String form) {
    usage = form;
  }

  String word() {
    if (isDone()) {
      throw misuse("Something is missing");
    }
    String[] parts = rest.split("\\s+", 2);
    rest = parts.length > 1 ? parts[1] : "";
    return legible(parts[0]);
  }

  /** Takes the next word if it is this one, in any letter case. */
  boolean takes(String option) {
    boolean present = rest.split("\\s+", 2)[0].equalsIgnoreCase(option);
    if (present) {
      word();
    }
    return present;
  }

  /** True for the first option and false for the second. */
  boolean either(String first, String second) {
    String word = word().toLowerCase(Locale.ROOT);
    if (!word.equals(first) && !word.equals(second)) {
      throw misuse(SafeText.quoted(word) + " is not expected");
    }
    return word.equals(first);
  }

  double number(double least, double most) {
    String word = word();
    if (!NUMBER.matcher(word).matches()) {
      throw misuse(SafeText.quoted(word) + " is not a number");
    }
    double number = Double.parseDouble(word);
    if (number < least || number > most) {
      throw misuse(
          SafeText.quoted(word) + " is not between " + plain(least) + " and " + plain(most));
    }
    return number;
  }

  int whole(int least, int most) {
    double number = number(least, most);
    if (number != Math.rint(number)) {
      throw misuse(plain(number) + " is not a whole number");
    }
    return (int) number;
  }

  Input.Resize size() {
    String word = word();
    return WindowSize.parse(word)
        .orElseThrow(() -> misuse(SafeText.quoted(word) + " is not " + WindowSize.WANTED));
  }

  /** All that is left, which may be nothing. Quotes round it keep a # or outer spaces. */
  String text() {
    Matcher quoted = QUOTED.matcher(rest);
    String text =
        quoted.matches() ? quoted.group(1) : COMMENT.matcher(rest).replaceFirst("").strip();
    rest = "";
    return legible(text);
  }

  /** All that is left, comments and quotes included. */
  String verbatim() {
    String text = rest;
    rest = "";
    return text;
  }

  String someText() {
    if (isDone()) {
      throw misuse("Something is missing");
    }
    return text();
  }

  Path file() {
    String name = someText();
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      throw misuse(SafeText.quoted(name) + " is not a file name");
    }
  }

  void end() {
    if (!isDone()) {
      throw misuse(SafeText.quoted(rest) + " is not expected");
    }
  }

  /** A comment may be in any encoding, but other text would be silently changed. */
  private static String legible(String text) {
    if (text.indexOf(UNDECODED) >= 0) {
      throw new Refusal("It is not in UTF-8; save the script in that encoding.");
    }
    return text;
  }

  private Refusal misuse(String problem) {
    return new Refusal(problem + "; write: " + usage);
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }
}
