package dev.cartouche.web.classlib.util.regex;

import dev.cartouche.web.regex.BrowserRegex.Extent;
import dev.cartouche.web.regex.BrowserRegex.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@link java.util.regex.Matcher}, with a region's bounds always as they are by default. */
public final class TMatcher implements MatchResult {
  private TPattern pattern;
  private String text;
  private Subject region;
  private int regionStart;
  private int regionEnd;

  /** From the region's start. */
  private int @Nullable [] bounds;

  private int searchFrom;
  private int appended;

  TMatcher(TPattern pattern, CharSequence input) {
    this(pattern, input.toString(), new Subject(input.toString()));
  }

  private TMatcher(TPattern pattern, String text, Subject region) {
    this.pattern = pattern;
    this.text = text;
    this.region = region;
    regionEnd = text.length();
  }

  public static String quoteReplacement(String text) {
    return text.replace("\\", "\\\\").replace("$", "\\$");
  }

  public TPattern pattern() {
    return pattern;
  }

  public TMatcher usePattern(TPattern other) {
    pattern = other;
    bounds = null;
    return this;
  }

  public TMatcher reset() {
    return region(0, text.length());
  }

  public TMatcher reset(CharSequence input) {
    text = input.toString();
    regionEnd = -1;
    return reset();
  }

  public TMatcher region(int start, int end) {
    if (start != regionStart || end != regionEnd) {
      region = new Subject(text.substring(start, end));
    }
    regionStart = start;
    regionEnd = end;
    searchFrom = start;
    appended = 0;
    bounds = null;
    return this;
  }

  public int regionStart() {
    return regionStart;
  }

  public int regionEnd() {
    return regionEnd;
  }

  public boolean matches() {
    return match(regionStart, Extent.WHOLE);
  }

  public boolean lookingAt() {
    return match(regionStart, Extent.AT_START);
  }

  public boolean find() {
    return match(searchFrom, Extent.ANYWHERE);
  }

  public boolean find(int from) {
    return reset().match(Objects.checkIndex(from, text.length() + 1), Extent.ANYWHERE);
  }

  private boolean match(int from, Extent extent) {
    bounds = pattern.regex.match(region, from - regionStart, extent);
    if (bounds == null) {
      return false;
    }
    searchFrom = end();
    if (start() == end()) {
      searchFrom += end() < regionEnd ? Character.charCount(text.codePointAt(end())) : 1;
    }
    return true;
  }

  public MatchResult toMatchResult() {
    TMatcher copy = new TMatcher(pattern, text, region);
    copy.regionStart = regionStart;
    copy.bounds = bounds;
    return copy;
  }

  public Stream<MatchResult> results() {
    List<MatchResult> results = new ArrayList<>();
    while (find()) {
      results.add(toMatchResult());
    }
    return results.stream();
  }

  @Override
  public int groupCount() {
    return pattern.regex.groups().size();
  }

  @Override
  public int start() {
    return start(0);
  }

  @Override
  public int start(int group) {
    return bound(group, 0);
  }

  @SuppressWarnings("MissingOverride") // MatchResult has these from Java 20 on.
  public int start(String name) {
    return start(numberOf(name));
  }

  @Override
  public int end() {
    return end(0);
  }

  @Override
  public int end(int group) {
    return bound(group, 1);
  }

  @SuppressWarnings("MissingOverride")
  public int end(String name) {
    return end(numberOf(name));
  }

  @Override
  public String group() {
    return text.substring(start(), end());
  }

  @Override
  public @Nullable String group(int group) {
    return start(group) < 0 ? null : text.substring(start(group), end(group));
  }

  @SuppressWarnings("MissingOverride")
  public @Nullable String group(String name) {
    return group(numberOf(name));
  }

  private int bound(int group, int side) {
    if (bounds == null) {
      throw new IllegalStateException("No match found");
    }
    int bound = bounds[2 * Objects.checkIndex(group, groupCount() + 1) + side];
    return bound < 0 ? bound : regionStart + bound;
  }

  private int numberOf(String name) {
    int number = pattern.regex.groups().indexOf(name) + 1;
    if (number == 0) {
      throw new IllegalArgumentException("No group with name <" + name + ">");
    }
    return number;
  }

  public String replaceAll(String replacement) {
    return replace(match -> replacement, Integer.MAX_VALUE);
  }

  public String replaceAll(Function<MatchResult, String> replacer) {
    return replace(replacer, Integer.MAX_VALUE);
  }

  public String replaceFirst(String replacement) {
    return replace(match -> replacement, 1);
  }

  public String replaceFirst(Function<MatchResult, String> replacer) {
    return replace(replacer, 1);
  }

  private String replace(Function<MatchResult, String> replacer, int most) {
    StringBuilder out = new StringBuilder();
    reset();
    for (int count = 0; count < most && find(); count++) {
      appendReplacement(out, replacer.apply(this));
    }
    return appendTail(out).toString();
  }

  public TMatcher appendReplacement(StringBuffer out, String replacement) {
    StringBuilder part = new StringBuilder();
    appendReplacement(part, replacement);
    out.append(part.toString());
    return this;
  }

  public TMatcher appendReplacement(StringBuilder out, String replacement) {
    out.append(text, appended, start());
    appended = end();
    int at = 0;
    while (at < replacement.length()) {
      char next = replacement.charAt(at++);
      if ((next == '\\' || next == '$') && at == replacement.length()) {
        throw new IllegalArgumentException("The replacement ends with " + next);
      } else if (next == '$') {
        at = appendGroup(out, replacement, at);
      } else {
        out.append(next == '\\' ? replacement.charAt(at++) : next);
      }
    }
    return this;
  }

  /** Appends the group that is named after a dollar sign, and returns where its name ends. */
  private int appendGroup(StringBuilder out, String replacement, int start) {
    int end = start + 1;
    int group = digitAt(replacement, start);
    if (replacement.charAt(start) == '{' && replacement.indexOf('}', start) > 0) {
      end = replacement.indexOf('}', start) + 1;
      group = numberOf(replacement.substring(start + 1, end - 1));
    } else if (group < 0) {
      throw new IllegalArgumentException("Illegal group reference");
    } else {
      while (digitAt(replacement, end) >= 0
          && 10 * group + digitAt(replacement, end) <= groupCount()) {
        group = 10 * group + digitAt(replacement, end++);
      }
    }
    out.append(Objects.toString(group(group), ""));
    return end;
  }

  private static int digitAt(String text, int at) {
    return at < text.length() ? "0123456789".indexOf(text.charAt(at)) : -1;
  }

  public StringBuffer appendTail(StringBuffer out) {
    return out.append(text.substring(appended));
  }

  public StringBuilder appendTail(StringBuilder out) {
    return out.append(text.substring(appended));
  }
}
