package dev.cartouche.desktop.shelf;

import dev.cartouche.runtime.Host;
import dev.cartouche.spi.Image;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A host with made-up games, that notes what is asked of it. */
final class StockedHost implements Host {
  final List<Host.Card> cards = new ArrayList<>();
  final List<Refusal> refusals = new ArrayList<>();
  final Map<String, Image> covers = new HashMap<>();
  final Set<String> coversAskedFor = new HashSet<>();
  final List<String> requests = new ArrayList<>();
  Optional<String> notice = Optional.empty();
  Optional<Playing> playing = Optional.empty();

  StockedHost stock(int count) {
    for (int i = 0; i < count; i++) {
      cards.add(
          new Host.Card("game-" + i, "Game " + i, "1.0." + i, "Puzzles, part " + i, List.of()));
    }
    return this;
  }

  @Override
  public List<Host.Card> cards() {
    return cards;
  }

  @Override
  public List<Refusal> refusals() {
    return refusals;
  }

  @Override
  public Optional<Image> cover(String id) {
    coversAskedFor.add(id);
    return Optional.ofNullable(covers.get(id));
  }

  @Override
  public Path pluginsFolder() {
    return Path.of("games", "plugins");
  }

  @Override
  public Optional<String> notice() {
    return notice;
  }

  @Override
  public void dismissNotice() {
    notice = Optional.empty();
  }

  @Override
  public Optional<Playing> playing() {
    return playing;
  }

  @Override
  public void start(String id) {
    requests.add("start " + id);
  }

  @Override
  public void resume() {
    requests.add("resume");
  }

  @Override
  public void stop() {
    requests.add("stop");
  }

  @Override
  public void quit() {
    requests.add("quit");
  }
}
