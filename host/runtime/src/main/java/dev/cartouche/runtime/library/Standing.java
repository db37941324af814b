package dev.cartouche.runtime.library;

/**
 * The lifecycle of one build of a cartridge.
 *
 * <pre>
 *             first frame
 *   UNTRIED --------------&gt; WORKING
 *    |  ^  \                   |
 *    |  |   \ rollback         | rollback
 *    |  |    v                 v
 *    |  +---------------- HELD_BACK
 *    |  | install, enable
 *    v  |
 *   FAILED    died before its first frame; left again by a first frame, too
 * </pre>
 */
enum Standing {
  UNTRIED,
  WORKING,
  FAILED,
  HELD_BACK;

  /** What can happen to a build. */
  enum Event {
    SEEN,
    DREW_A_FRAME,
    DIED_STARTING,
    ROLLED_BACK,
    RESTORED
  }

  Standing after(Event event) {
    return switch (event) {
      case SEEN -> this;
      case DREW_A_FRAME -> this == HELD_BACK ? this : WORKING;
      // A build that has worked before is more likely failing on a save or a file than broken.
      case DIED_STARTING -> this == UNTRIED ? FAILED : this;
      case ROLLED_BACK -> this == FAILED ? this : HELD_BACK;
      case RESTORED -> isSetAside() ? UNTRIED : this;
    };
  }

  /** Whether any other build should be played in preference. */
  boolean isSetAside() {
    return this == FAILED || this == HELD_BACK;
  }
}
