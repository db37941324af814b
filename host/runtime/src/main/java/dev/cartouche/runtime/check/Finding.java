package dev.cartouche.runtime.check;

/**
 * The outcome of one check.
 *
 * @param remark what was seen
 * @param fix what the author should do; empty if the check passed
 */
public record Finding(String check, String remark, String fix) {
  static Finding passed(String check, String remark) {
    return new Finding(check, remark, "");
  }

  public boolean isFailure() {
    return !fix.isEmpty();
  }
}
