package dev.cartouche.desktop.author;

import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Listens to a game's output for the line of its own code that last threw. */
final class FailureLocator implements Consumer<String> {
  private static final Pattern OWN_FRAME =
      Pattern.compile(
          "\\s+at (?!(?:\\S*/)?(?:java|jdk|dev\\.cartouche)\\.[^/]*\\()\\S+\\((\\S+\\.java:\\d+)\\)");

  private volatile String place = "";
  private boolean foundInThisTrace;

  @Override
  public void accept(String line) {
    Matcher frame = OWN_FRAME.matcher(line);
    if (!line.startsWith(" ")) {
      foundInThisTrace = false;
    } else if (!foundInThisTrace && frame.matches()) {
      foundInThisTrace = true;
      place = frame.group(1);
    }
  }

  /** A file and line; empty if nothing has been thrown. */
  String place() {
    return place;
  }

  void forget() {
    place = "";
  }
}
