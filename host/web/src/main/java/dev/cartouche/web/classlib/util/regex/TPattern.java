package dev.cartouche.web.classlib.util.regex;

import dev.cartouche.web.regex.BrowserRegex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** {@link java.util.regex.Pattern}. */
public final class TPattern {
  private static final int MOST_KEPT = 64;

  /** Methods of String compile their pattern at every call. */
  private static final Map<String, TPattern> KEPT = new HashMap<>();

  final BrowserRegex regex;
  private final String pattern;
  private final int flags;

  private TPattern(String pattern, int flags) {
    this.pattern = pattern;
    this.flags = flags;
    regex = new BrowserRegex(pattern, flags);
  }

  public static TPattern compile(String pattern) {
    if (KEPT.size() > MOST_KEPT) {
      KEPT.clear();
    }
    return KEPT.computeIfAbsent(pattern, text -> compile(text, 0));
  }

  public static TPattern compile(String pattern, int flags) {
    return new TPattern(pattern, flags);
  }

  public static boolean matches(String pattern, CharSequence input) {
    return compile(pattern).matcher(input).matches();
  }

  public static String quote(String text) {
    return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E";
  }

  public TMatcher matcher(CharSequence input) {
    return new TMatcher(this, input);
  }

  public Predicate<String> asPredicate() {
    return text -> matcher(text).find();
  }

  public Predicate<String> asMatchPredicate() {
    return text -> matcher(text).matches();
  }

  public String[] split(CharSequence input) {
    return split(input, 0);
  }

  public String[] split(CharSequence input, int limit) {
    String text = input.toString();
    List<String> parts = new ArrayList<>();
    TMatcher matcher = matcher(text);
    int start = 0;
    while ((limit <= 0 || parts.size() < limit - 1) && matcher.find()) {
      if (matcher.end() > 0) {
        parts.add(text.substring(start, matcher.start()));
        start = matcher.end();
      }
    }
    parts.add(text.substring(start));
    while (limit == 0 && start > 0 && !parts.isEmpty() && parts.get(parts.size() - 1).isEmpty()) {
      parts.remove(parts.size() - 1);
    }
    return parts.toArray(new String[0]);
  }

  public Stream<String> splitAsStream(CharSequence input) {
    return Arrays.stream(split(input));
  }

  public String pattern() {
    return pattern;
  }

  public int flags() {
    return flags;
  }

  @Override
  public String toString() {
    return pattern;
  }
}
