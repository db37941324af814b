package dev.cartouche.runtime.remote;

/** Is told of a download several times a second, and can end it by throwing. */
public interface Progress {
  Progress UNSEEN = (what, bytes, total) -> {};

  /** {@code total} is negative while it is not known. */
  void at(String what, long bytes, long total);
}
