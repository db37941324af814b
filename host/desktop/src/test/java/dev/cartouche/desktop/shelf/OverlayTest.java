package dev.cartouche.desktop.shelf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.runtime.Host;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class OverlayTest {
  private final StockedHost host = new StockedHost().stock(1);
  private final Bench bench = new Bench();
  private final List<String> statistics = new ArrayList<>();

  OverlayTest() {
    bench.game = new Overlay(bench, host, () -> statistics);
  }

  @Test
  void itIsInvisibleOverTheShelfAndOverPlay() {
    host.notice = Optional.of("For the shelf to show.");
    bench.pass(20);
    assertThat(bench.draw().marks()).isEmpty();
    assertThat(host.notice).isPresent();
    host.dismissNotice();
    set(Host.Activity.PLAYING);
    assertThat(bench.draw().marks()).isEmpty();
    assertThat(bench.regions()).isEmpty();
  }

  @Test
  void theMenuWorksAtOnce() {
    set(Host.Activity.MENU);
    assertThat(bench.region("host-menu").role()).isEqualTo("dialog");
    List.of("host-resume", "host-mute", "host-shelf", "host-quit").forEach(bench::tap);
    bench.pad("b");
    assertThat(host.requests).containsExactly("resume", "stop", "quit", "resume");
    assertThat(bench.muted()).isTrue();
  }

  @Test
  void theMenuAlwaysOpensOnResume() {
    set(Host.Activity.MENU);
    bench.tap("host-shelf");
    set(Host.Activity.PLAYING);
    bench.pass(0.1);
    set(Host.Activity.MENU);
    bench.keys("enter");
    assertThat(host.requests).containsExactly("stop", "resume");
  }

  @Test
  void aStalledGameCanBeWaitedForOrClosed() {
    set(Host.Activity.STALLED);
    bench.keys("enter", "down", "enter");
    assertThat(host.requests).containsExactly("resume", "stop");
  }

  @Test
  void aStartingGameIsNamedAndCanBeCalledOff() {
    set(Host.Activity.STARTING);
    assertThat(bench.region("starting").label()).isEqualTo("Game 0");
    bench.keys("escape");
    assertThat(host.requests).containsExactly("stop");
  }

  @Test
  void aNoticeOverAGameDismissesItself() {
    set(Host.Activity.PLAYING);
    host.notice = Optional.of("Saved.");
    bench.pass(5);
    assertThat(bench.region("notice").label()).isEqualTo("Saved.");
    bench.pass(3);
    assertThat(host.notice).isEmpty();
  }

  @Test
  void statisticsShowWhenThereAreAny() {
    statistics.addAll(List.of("60 fps", "low"));
    assertThat(bench.region("statistics").label()).isEqualTo("60 fps\nlow");
  }

  private void set(Host.Activity activity) {
    host.playing = Optional.of(new Host.Playing(host.cards.get(0), activity));
  }
}
