package dev.cartouche.guest;

/** Ends a guest along with any processes that its cartridge started. */
final class Exit {
  private Exit() {}

  /** Covers a cartridge that calls {@code System.exit}. */
  static void takeChildrenAlong() {
    Runtime.getRuntime().addShutdownHook(new Thread(Exit::endChildren));
  }

  /** Halts, because a cartridge's threads or shutdown hooks could hold up an orderly exit. */
  static void now(int status) {
    try {
      endChildren();
    } finally {
      Runtime.getRuntime().halt(status);
    }
  }

  private static void endChildren() {
    ChildProcesses.end(ProcessHandle.current(), System.getenv(ChildProcesses.MARK));
  }
}
