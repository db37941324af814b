package dev.cartouche.core.play;

/** Turns what a cartridge threw into a few words. */
public final class Failures {
  private static final int LONGEST_CHAIN = 20;
  private static final int LONGEST_MESSAGE = 300;

  private Failures() {}

  /** The innermost cause, since the outer ones only say where in the loading it happened. */
  public static String summary(Throwable failure) {
    Throwable root = failure;
    for (int depth = 0; depth < LONGEST_CHAIN && root.getCause() != null; depth++) {
      root = root.getCause();
    }
    String message = root.getMessage();
    String kind = root.getClass().getSimpleName();
    if (message == null || message.isBlank()) {
      return kind;
    }
    return kind + ": " + message.substring(0, Math.min(message.length(), LONGEST_MESSAGE));
  }
}
