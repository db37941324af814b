package dev.cartouche.nonogram.save;

/** A solver's tool that can be turned on. Those that change what a move does start off. */
public enum Option {
  AUTO_CROSS("auto-cross", false),
  PENCIL("pencil-marks", false),
  TICKS("clue-ticks", false),
  TIME("solve-time", false),
  WARNINGS("line-warnings", true);

  /** Its name in the save, and that of its switch's region. */
  public final String id;

  final boolean onAtFirst;

  Option(String id, boolean onAtFirst) {
    this.id = id;
    this.onAtFirst = onAtFirst;
  }
}
