package dev.cartouche.shelf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.host.Host;
import dev.cartouche.core.host.Publisher;
import dev.cartouche.rig.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class OverlayTest {
  private final StockedHost host = new StockedHost().stock(1);
  private final Rig rig = new Rig();
  private final List<String> statistics = new ArrayList<>();

  OverlayTest() {
    rig.start(console -> new Overlay(console, host, () -> statistics));
  }

  @Test
  void itIsInvisibleOverTheShelfAndOverPlay() {
    host.notice.tell("For the shelf to show.");
    rig.pass(20);
    assertThat(rig.draw().marks()).isEmpty();
    assertThat(host.notice.text()).isPresent();
    host.notice().dismiss();
    set(Host.Activity.PLAYING);
    assertThat(rig.draw().marks()).isEmpty();
    assertThat(rig.regions()).isEmpty();
  }

  @Test
  void theMenuWorksAtOnce() {
    set(Host.Activity.MENU);
    assertThat(rig.region("host-menu").role()).isEqualTo("dialog");
    List.of("host-resume", "host-mute", "host-shelf", "host-quit").forEach(rig::tap);
    rig.pad("b");
    assertThat(host.requests).containsExactly("resume", "stop", "quit", "resume");
    assertThat(rig.console().audio().muted()).isTrue();
  }

  @Test
  void settingsThatAGameOpenedCloseStraightBackToIt() {
    set(Host.Activity.SETTINGS);
    rig.pass(1);
    rig.tap("settings-done");
    assertThat(host.requests).containsExactly("resume");
  }

  @Test
  void theMenuAlwaysOpensOnResume() {
    set(Host.Activity.MENU);
    rig.tap("host-shelf");
    set(Host.Activity.PLAYING);
    rig.pass(0.1);
    set(Host.Activity.MENU);
    rig.keys("enter");
    assertThat(host.requests).containsExactly("stop", "resume");
  }

  @Test
  void aStalledGameCanBeWaitedForOrClosed() {
    set(Host.Activity.STALLED);
    rig.keys("enter", "down", "enter");
    assertThat(host.requests).containsExactly("resume", "stop");
  }

  @Test
  void aStartingGameIsNamedAndCanBeCalledOff() {
    set(Host.Activity.STARTING);
    assertThat(rig.region("starting").label()).isEqualTo("Game 0");
    rig.keys("escape");
    assertThat(host.requests).containsExactly("stop");
  }

  @Test
  void theQuestionAlwaysOpensOnTheRefusal() {
    set(Host.Activity.ASKING);
    rig.pass(0.1);
    assertThat(rig.region("trust-card").label())
        .contains("Game 0", "does not say who made it", "your files and the network", "not signed");
    host.publisher = new Publisher("Ann", "0123-4567");
    rig.pass(0.1);
    assertThat(rig.region("trust-card").label()).contains("Ann", "0123-4567", "only a claim");
    rig.keys("enter", "escape", "down", "enter");
    assertThat(host.requests).containsExactly("stop", "stop", "allow");

    host.stock(2).playing = Optional.of(new Host.Playing(host.cards.get(2), Host.Activity.ASKING));
    rig.pass(0.1);
    rig.pad("a");
    assertThat(host.requests).endsWith("allow", "stop");
  }

  @Test
  void aNoticeOverAGameDismissesItself() {
    set(Host.Activity.PLAYING);
    host.notice.tell("Saved.");
    rig.pass(5);
    assertThat(rig.region("notice").label()).isEqualTo("Saved.");
    rig.pass(3);
    assertThat(host.notice.text()).isEmpty();
  }

  @Test
  void statisticsShowWhenThereAreAny() {
    statistics.addAll(List.of("60 fps", "low"));
    assertThat(rig.region("statistics").label()).isEqualTo("60 fps\nlow");
  }

  private void set(Host.Activity activity) {
    host.playing = Optional.of(new Host.Playing(host.cards.get(0), activity));
  }
}
