package dev.cartouche.runtime.check;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The outcome of one check.
 *
 * @param remark what was seen
 * @param fix what the author should do; empty if the check passed
 * @param isNote whether it is a warning, whose remark may have several lines
 */
public record CheckResult(String check, String remark, String fix, boolean isNote) {
  private static final Pattern ADVICE =
      Pattern.compile(
          "(?<=\\.) (?:Its author must (.*)|Ask its author.*|Run Cartouche on.*|Update .*)");

  CheckResult(String check, String remark, String fix) {
    this(check, remark, fix, false);
  }

  static CheckResult note(String check, String remark) {
    return new CheckResult(check, remark, "", true);
  }

  static CheckResult passed(String check, String remark) {
    return new CheckResult(check, remark, "");
  }

  /** Turns a refusal, whose last sentence is written for a player, to the author. */
  static CheckResult refused(String check, String problem) {
    Matcher advice = ADVICE.matcher(problem);
    if (!advice.find()) {
      return new CheckResult(
          check,
          problem,
          "Give it the jar that \"mvn package\" leaves in target, in a project that \"cartouche new\" wrote.");
    }
    String remark = problem.substring(0, advice.start());
    return new CheckResult(
        check,
        remark,
        advice.group(1) == null
            ? "Correct that in the project, and build it again."
            : "You must " + advice.group(1));
  }

  public boolean isFailure() {
    return !fix.isEmpty();
  }
}
