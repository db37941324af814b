package dev.cartouche.shelf;

import dev.cartouche.core.host.Online;
import dev.cartouche.spi.Image;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Offers made-up games, and notes what is asked of it. */
final class StockedSite implements Online {
  final List<Game> games = new ArrayList<>();
  final List<String> requests = new ArrayList<>();
  Optional<Activity> activity = Optional.empty();

  void offer(String id, Standing standing) {
    games.add(new Game(id, "Game " + id, "1.0.0", "Puzzles", 1_500_000, standing, ""));
  }

  @Override
  public List<Game> games() {
    return games;
  }

  @Override
  public String report() {
    return "";
  }

  @Override
  public Optional<Activity> activity() {
    return activity;
  }

  @Override
  public Optional<Image> cover(Game game) {
    return Optional.empty();
  }

  @Override
  public void visit(String address) {
    requests.add("visit " + address);
  }

  @Override
  public void checkForUpdates() {
    requests.add("check");
  }

  @Override
  public void install(List<Game> picked) {
    requests.add("install " + picked.stream().map(Game::id).toList());
  }

  @Override
  public void cancel() {
    requests.add("cancel");
  }
}
