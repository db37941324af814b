package dev.cartouche.runtime.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.port.GameLink;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.runtime.testing.TestJar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the host does when confining goes wrong. The real walls are in KernelWallIT. */
class ConfinementTest {
  @TempDir Path root;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aGamePlaysWhereJavaCannotStartConfined(boolean withSpare) {
    Confinement confinement = new Confinement(new Spoiler(Integer.MAX_VALUE));

    assertThat(startOfAGame(confinement, withSpare)).isInstanceOf(Reply.Loaded.class);
    assertThat(confinement.isOn()).isFalse();
    assertThat(confinement.trial().orElseThrow()).contains("status 1", "spoilt");
  }

  @Test
  void oneGuestThatDiesDoesNotBringTheWallDown() {
    Confinement confinement = new Confinement(new Spoiler(1));

    assertThat(startOfAGame(confinement, false)).isInstanceOf(Reply.Failed.class);
    assertThat(confinement.isOn()).isTrue();
    assertThat(confinement.trial()).isEmpty();
  }

  /** The first reply after those that only say that it is loading. */
  private Reply startOfAGame(Confinement confinement, boolean withSpare) {
    Path jar = root.resolve("tame.jar");
    TestJar.tame("tame").writeTo(jar);
    Guests guests = new Guests(Bench.foldersIn(root), Diagnostics.NONE, () -> confinement);
    if (withSpare) {
      guests.startSpare();
    }
    GameLink link = guests.connect(Jar.inspect(jar), new Unhurried(), new Unheard());
    try {
      Reply reply = link.poll();
      while (reply instanceof Reply.Loading) {
        reply = link.poll();
      }
      return reply;
    } finally {
      link.close();
    }
  }

  /** Confines nothing, and gives its first so many JVMs an option that stops them starting. */
  private static final class Spoiler implements Confiner {
    private final AtomicInteger left;

    Spoiler(int count) {
      left = new AtomicInteger(count);
    }

    @Override
    public boolean suitsThisSystem() {
      return true;
    }

    @Override
    public Process start(List<String> command, Map<String, String> environment, List<Path> readable)
        throws IOException {
      ProcessBuilder builder = new ProcessBuilder(command.toArray(String[]::new));
      if (left.getAndDecrement() > 0) {
        builder.command().add(1, "--add-modules=spoilt");
      }
      return builder.start();
    }
  }

  /** Up to five JVMs start in turn, which on a busy machine outlasts a script's patience. */
  private static final class Unhurried implements Patience {
    @Override
    public void restart() {}

    @Override
    public Reply await(GuestProcess guest) {
      return guest.poll(TimeUnit.MINUTES.toNanos(2));
    }
  }

  private static final class Unheard implements ProcessLink.Outcome {
    @Override
    public void worked(Path privateCopy) {}

    @Override
    public void died(String cause, String notice) {}
  }
}
