package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.machine.Machine;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.machine.MachineSetup;
import dev.cartouche.runtime.machine.Timing;
import dev.cartouche.runtime.script.PlayerActions;
import dev.cartouche.runtime.script.SoundLog;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.shelf.HostScreens;
import dev.cartouche.spi.Region;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An hour of seeded random play on the virtual clock, in which the host must not grow. */
@Tag("soak")
class LongPlayIT {
  private static final List<String> GAMES = List.of("knot", "sort", "nonogram", "words");
  private static final List<String> KEYS = List.of("up", "left", "tab", "ctrl+z", "e", "backspace");
  private static final int TICKS_A_MINUTE = 3600;

  /** A leak of twenty bytes a tick would pass this. */
  private static final long SLACK_ON_THE_SHELF = 2 << 20;

  /** A game's meshes and sounds come and go. */
  private static final long SLACK_IN_A_GAME = 12 << 20;

  private final Random random = new Random(1);
  private long ticks;

  @Test
  void theLiveHeapStaysFlat(@TempDir Path data) {
    Library library =
        Library.open(new Folders(data, List.of(Launch.ROOT.resolve("plugins"))), message -> {});
    SoundLog sounds = new SoundLog(null);
    List<Long> onShelf = new ArrayList<>();
    try (Machine machine =
        new MachineSetup(library, Timing.SCRIPT, 540, 960, HostScreens.windowless(), sounds, sounds)
            .open()) {
      PlayerActions actions = new PlayerActions(machine, () -> ticks++);
      for (int lap = 0; lap < 2; lap++) {
        for (String game : GAMES) {
          actions.tap("cartridge-" + game, false);
          play(machine, actions, 2.5);
          long settled = EnduranceIT.liveHeap();
          play(machine, actions, 5);
          assertThat(EnduranceIT.liveHeap()).as(game).isLessThan(settled + SLACK_IN_A_GAME);
          actions.key("f1");
          actions.tap("host-shelf", false);
          actions.waitSeconds(1);
        }
        machine.picture();
        onShelf.add(EnduranceIT.liveHeap());
      }
    }

    assertThat(onShelf.get(1)).isLessThan(onShelf.get(0) + SLACK_ON_THE_SHELF);
  }

  private void play(Machine machine, PlayerActions actions, double minutes) {
    for (long end = ticks + (long) (minutes * TICKS_A_MINUTE); ticks < end; ) {
      List<String> targets =
          machine.regions().inFront().stream()
              .filter(region -> region.enabled() && region.role().matches("button|piece"))
              .filter(region -> machine.window().contains(region.pickX(), region.pickY()))
              .map(Region::id)
              .filter(id -> !id.matches("exit|settings"))
              .toList();
      int roll = random.nextInt(10);
      if (targets.isEmpty() || roll == 0) {
        actions.key(pick(KEYS));
      } else if (roll < 4) {
        actions.drag(pick(targets), pick(targets));
      } else {
        actions.tap(pick(targets), false);
      }
      actions.waitSeconds(4 * random.nextDouble());
      machine.picture();
      assertThat(machine.host().playing()).as("%s", machine.failure()).isPresent();
    }
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
