package dev.cartouche.shelf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.host.Online;
import dev.cartouche.core.host.Online.Standing;
import dev.cartouche.core.wire.Input;
import dev.cartouche.rig.Rig;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class OnlineScreenTest {
  private final StockedHost host = new StockedHost();
  private final StockedSite site = host.online;
  private final Rig rig = new Rig();

  OnlineScreenTest() {
    rig.start(console -> new Shelf(console, host, () -> {}, () -> " site.invalid/game\r\n"));
    rig.tap("manage");
    rig.tap("online");
  }

  @Test
  void anAddressIsPastedOrTypedAndFetchedOnlyWhenAskedFor() {
    rig.tap("paste");
    rig.keys("backspace", "backspace", "m");
    rig.send(new Input.Typed("mes"));
    assertThat(rig.region("mute").value()).isEqualTo("off");
    assertThat(site.requests).isEmpty();

    rig.keys("enter");
    rig.tap("clear-address");
    assertThat(rig.region("show-games").enabled()).isFalse();
    assertThat(site.requests).containsExactly("visit site.invalid/games");

    rig.keys("escape");
    assertThat(rig.find("manage-title")).isPresent();
  }

  @Test
  void gamesArePickedOneByOneButUpdatesStartPicked() {
    site.offer("a", Standing.NEW);
    site.offer("b", Standing.UPDATE);
    site.offer("c", Standing.INSTALLED);
    assertThat(rig.region("install-picked").enabled()).isFalse();
    assertThat(rig.find("pick-c")).isEmpty();

    rig.tap("pick-b");
    rig.tap("install-picked");
    rig.tap("check-updates");
    rig.tap("install-picked");
    site.activity = Optional.of(new Online.Activity("Game a", 0.25));
    assertThat(rig.region("download").value()).isEqualTo("25");
    rig.tap("cancel-download");

    assertThat(site.requests).containsExactly("install [b]", "check", "install [a, b]", "cancel");
  }
}
