package dev.cartouche.runtime.catalog;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A semantic version, in the order of semver.org: a pre-release comes before its release, and build
 * metadata after a plus is shown but not compared.
 */
public record Version(String text, List<String> core, List<String> preRelease)
    implements Comparable<Version> {
  private static final String NUMBER = "(0|[1-9][0-9]*)";
  private static final String WORDS = "([0-9A-Za-z-]+(?:\\.[0-9A-Za-z-]+)*)";
  private static final Pattern FORM =
      Pattern.compile(
          NUMBER + "\\." + NUMBER + "\\." + NUMBER + "(?:-" + WORDS + ")?(?:\\+" + WORDS + ")?");
  private static final int LONGEST = 128;

  public static Optional<Version> parse(String text) {
    Matcher match = FORM.matcher(text);
    if (text.length() > LONGEST || !match.matches()) {
      return Optional.empty();
    }
    List<String> preRelease =
        match.group(4) == null ? List.of() : List.of(match.group(4).split("\\.", -1));
    return Optional.of(
        new Version(text, List.of(match.group(1), match.group(2), match.group(3)), preRelease));
  }

  @Override
  public int compareTo(Version other) {
    int byCore = compare(core, other.core);
    if (byCore != 0) {
      return byCore;
    }
    if (preRelease.isEmpty() || other.preRelease.isEmpty()) {
      return Boolean.compare(preRelease.isEmpty(), other.preRelease.isEmpty());
    }
    return compare(preRelease, other.preRelease);
  }

  @Override
  public String toString() {
    return text;
  }

  private static int compare(List<String> these, List<String> those) {
    for (int i = 0; i < Math.min(these.size(), those.size()); i++) {
      int order = compare(these.get(i), those.get(i));
      if (order != 0) {
        return order;
      }
    }
    return Integer.compare(these.size(), those.size());
  }

  private static int compare(String one, String other) {
    if (isNumber(one) && isNumber(other)) {
      return new BigInteger(one).compareTo(new BigInteger(other));
    }
    return isNumber(one) == isNumber(other) ? one.compareTo(other) : isNumber(one) ? -1 : 1;
  }

  private static boolean isNumber(String part) {
    for (int i = 0; i < part.length(); i++) {
      if (part.charAt(i) < '0' || part.charAt(i) > '9') {
        return false;
      }
    }
    return true;
  }
}
