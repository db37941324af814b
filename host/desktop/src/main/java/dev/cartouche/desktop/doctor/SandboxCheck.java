package dev.cartouche.desktop.doctor;

import dev.cartouche.desktop.confine.LinuxConfiner;
import dev.cartouche.desktop.confine.Walls;
import dev.cartouche.runtime.process.Confinement;
import java.util.Optional;
import java.util.stream.Collectors;

/** Says which walls stand around a sandboxed game, having started a guest inside them. */
final class SandboxCheck {
  private static final String SUBJECT = "Sandbox";
  private static final String LIST = "the list of JDK members";

  private SandboxCheck() {}

  static Finding examine() {
    if (!new LinuxConfiner().suitsThisSystem()) {
      return Finding.ok(SUBJECT, LIST + "; only Linux has a second wall");
    }
    return findingOf(Walls.ofThisKernel(), Confinement.ofThisHost().trial());
  }

  static Finding findingOf(Walls walls, Optional<String> fault) {
    if (fault.isPresent() && !walls.present().isEmpty()) {
      return Finding.warning(
          SUBJECT,
          "Only "
              + LIST
              + " is up, since a guest cannot be confined ("
              + fault.get()
              + "). Games still play. Use glibc 2.34 or later, and a JDK that needs only the"
              + " system's libraries.");
    }
    String up = LIST + walls.present().stream().map(", "::concat).collect(Collectors.joining());
    return walls.missing().isEmpty()
        ? Finding.ok(SUBJECT, up)
        : Finding.warning(
            SUBJECT,
            "Up: "
                + up
                + ". Missing: "
                + String.join(", ", walls.missing())
                + ". Games still play. Use Linux 5.13 or later on x86-64 or arm64, with landlock"
                + " in its lsm= boot option.");
  }
}
