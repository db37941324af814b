package dev.cartouche.desktop.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.desktop.confine.Walls;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SandboxCheckTest {
  @Test
  void aMissingWallIsNamedBesideThoseThatAreUp() {
    Walls walls = new Walls(0, true, List.of("Landlock (turned off)"));

    assertThat(SandboxCheck.findingOf(walls, Optional.empty()).line())
        .startsWith("warning")
        .contains("Up: the list of JDK members, seccomp. Missing: Landlock (turned off).");
  }

  @Test
  void wallsThatNoGuestStartsInAreNotCalledUp() {
    assertThat(SandboxCheck.findingOf(new Walls(4, true, List.of()), Optional.of("no libz")).line())
        .startsWith("warning")
        .contains("no libz")
        .doesNotContain("Landlock", "seccomp");
  }
}
