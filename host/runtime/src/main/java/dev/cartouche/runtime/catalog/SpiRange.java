package dev.cartouche.runtime.catalog;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The SPI versions that a cartridge runs on, as an OSGi range: {@code [1.0,2.0)}, or {@code 1.0}
 * for that and every later one.
 *
 * @param needsNewer whether the range starts after this host's SPI
 * @param needsOlder whether it ends before the oldest that this host still implements
 */
public record SpiRange(String text, boolean needsNewer, boolean needsOlder) {
  /** The version of the SPI that this host implements. */
  public static final String HERE = "1.1";

  /** A minor version only adds, so this host also implements every one since. */
  private static final String OLDEST = "1.0";

  private static final String VERSION = "\\s*([0-9]{1,9}(?:\\.[0-9]{1,9}){0,2})\\s*";
  private static final Pattern FROM = Pattern.compile(VERSION);
  private static final Pattern BETWEEN =
      Pattern.compile("([\\[(])" + VERSION + "," + VERSION + "([\\])])");

  public static Optional<SpiRange> parse(String text) {
    Matcher from = FROM.matcher(text);
    if (from.matches()) {
      return Optional.of(new SpiRange(text, compare(from.group(1), HERE) > 0, false));
    }
    Matcher range = BETWEEN.matcher(text);
    if (!range.matches() || compare(range.group(2), range.group(3)) > 0) {
      return Optional.empty();
    }
    int start = compare(range.group(2), HERE);
    int end = compare(range.group(3), OLDEST);
    return Optional.of(
        new SpiRange(
            text,
            range.group(1).equals("[") ? start > 0 : start >= 0,
            range.group(4).equals("]") ? end < 0 : end <= 0));
  }

  public boolean runsHere() {
    return !needsNewer && !needsOlder;
  }

  /** Throws a {@link Refusal} unless it runs here. */
  public void check() {
    if (!runsHere()) {
      throw new Refusal(objection());
    }
  }

  /** Why one that does not run here does not. */
  public String objection() {
    return "It needs SPI "
        + SafeText.line(text, 60)
        + ", and this Cartouche has SPI "
        + HERE
        + ". Update "
        + (needsNewer ? "Cartouche." : "the cartridge.");
  }

  private static int compare(String one, String other) {
    return Arrays.compare(parts(one), parts(other));
  }

  private static int[] parts(String version) {
    int[] parts = new int[3];
    String[] given = version.split("\\.", -1);
    for (int i = 0; i < given.length; i++) {
      parts[i] = Integer.parseInt(given[i]);
    }
    return parts;
  }
}
