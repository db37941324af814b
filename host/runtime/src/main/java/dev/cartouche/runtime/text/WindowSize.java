package dev.cartouche.runtime.text;

import dev.cartouche.core.wire.Input;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A window's size as the command line and scripts write it. */
public final class WindowSize {
  private static final int LONGEST_SIDE = 8192;
  private static final Pattern FORM =
      Pattern.compile("0*([1-9][0-9]{0,3})[xX×]0*([1-9][0-9]{0,3})");

  /** Ends a sentence about a size that was refused. */
  public static final String WANTED =
      "a size such as 540x960, with sides from 1 to " + LONGEST_SIDE;

  private WindowSize() {}

  /** Both sides are whole numbers. */
  public static Optional<Input.Resize> parse(String text) {
    return Optional.of(FORM.matcher(text))
        .filter(Matcher::matches)
        .map(
            sides ->
                new Input.Resize(
                    Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2))))
        .filter(size -> Math.max(size.width(), size.height()) <= LONGEST_SIDE);
  }
}
