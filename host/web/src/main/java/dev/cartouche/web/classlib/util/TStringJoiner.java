package dev.cartouche.web.classlib.util;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@link java.util.StringJoiner}. */
public final class TStringJoiner {
  private final List<String> parts = new ArrayList<>();
  private final String delimiter;
  private final String prefix;
  private final String suffix;
  private String whenEmpty;

  public TStringJoiner(CharSequence delimiter) {
    this(delimiter, "", "");
  }

  public TStringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
    this.delimiter = delimiter.toString();
    this.prefix = prefix.toString();
    this.suffix = suffix.toString();
    whenEmpty = this.prefix + this.suffix;
  }

  public TStringJoiner setEmptyValue(CharSequence text) {
    whenEmpty = text.toString();
    return this;
  }

  public TStringJoiner add(@Nullable CharSequence part) {
    parts.add(String.valueOf(part));
    return this;
  }

  public int length() {
    return toString().length();
  }

  @Override
  public String toString() {
    return parts.isEmpty() ? whenEmpty : prefix + String.join(delimiter, parts) + suffix;
  }
}
