package dev.cartouche.desktop.shelf;

import dev.cartouche.runtime.Host;
import dev.cartouche.runtime.Manager;
import dev.cartouche.runtime.Setting;
import dev.cartouche.runtime.Tuner;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.catalog.FileStamp;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.theme.ThemeCard;
import dev.cartouche.runtime.theme.Themes;
import dev.cartouche.spi.Data;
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
final class StockedHost implements Host, Manager, Tuner {
  final List<Host.Card> cards = new ArrayList<>();
  final List<Entry> entries = new ArrayList<>();
  final Map<String, Image> covers = new HashMap<>();
  final Set<String> coversAskedFor = new HashSet<>();
  final List<String> requests = new ArrayList<>();
  Data settings = Data.empty();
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

  void refuse(String file, String reason) {
    Jar jar = new Jar(Path.of(file), new FileStamp(0, 0, 0), "ab".repeat(32), null, reason);
    entries.add(new Entry(jar, Entry.State.REFUSED, reason, false, false, false));
  }

  @Override
  public Tuner tuner() {
    return this;
  }

  @Override
  public <T> T get(Setting<T> setting) {
    return setting.in(settings);
  }

  @Override
  public <T> void set(Setting<T> setting, T value) {
    settings = settings.with(setting.key(), value);
  }

  @Override
  public List<ThemeCard> themes() {
    return Themes.scan(List.of(), null).cards();
  }

  @Override
  public double largestScale() {
    return 1.5;
  }

  @Override
  public Manager manager() {
    return this;
  }

  @Override
  public List<Entry> entries() {
    return entries;
  }

  @Override
  public void install(Path file) {
    requests.add("install " + file);
  }

  @Override
  public void remove(Entry entry) {
    requests.add("remove " + entry.fileName());
  }

  @Override
  public void enable(String id) {
    requests.add("enable " + id);
  }

  @Override
  public void disable(String id) {
    requests.add("disable " + id);
  }

  @Override
  public void rollback(String id) {
    requests.add("rollback " + id);
  }

  @Override
  public void tell(String message) {
    notice = Optional.of(message);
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
