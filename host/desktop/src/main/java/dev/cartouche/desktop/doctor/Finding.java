package dev.cartouche.desktop.doctor;

import java.util.Locale;

/**
 * The outcome of one check.
 *
 * @param text what was found and, unless all is well, what to do about it
 */
public record Finding(Verdict verdict, String subject, String text) {
  /** Only a fault stops play altogether. */
  public enum Verdict {
    OK,
    WARNING,
    FAULT
  }

  static Finding ok(String subject, String text) {
    return new Finding(Verdict.OK, subject, text);
  }

  static Finding warning(String subject, String text) {
    return new Finding(Verdict.WARNING, subject, text);
  }

  static Finding fault(String subject, String text) {
    return new Finding(Verdict.FAULT, subject, text);
  }

  public String line() {
    return String.format(
        Locale.ROOT, "%-7s  %-16s  %s", verdict.name().toLowerCase(Locale.ROOT), subject, text);
  }
}
