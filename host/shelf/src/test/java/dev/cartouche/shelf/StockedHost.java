package dev.cartouche.shelf;

import dev.cartouche.core.host.Access;
import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.host.Host;
import dev.cartouche.core.host.JarDetails;
import dev.cartouche.core.host.JarInfo;
import dev.cartouche.core.host.Manager;
import dev.cartouche.core.host.Notice;
import dev.cartouche.core.host.Online;
import dev.cartouche.core.host.PickedFile;
import dev.cartouche.core.host.Publisher;
import dev.cartouche.core.host.Question;
import dev.cartouche.core.settings.Setting;
import dev.cartouche.core.settings.Settings;
import dev.cartouche.core.settings.Theme;
import dev.cartouche.core.settings.ThemeCard;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Image;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A host with made-up games, that notes what is asked of it. */
final class StockedHost implements Host, Manager, Settings {
  final List<CartridgeInfo> cards = new ArrayList<>();
  final List<JarInfo> entries = new ArrayList<>();
  final Map<String, Image> covers = new HashMap<>();
  final Set<String> coversAskedFor = new HashSet<>();
  final Map<String, String> statuses = new HashMap<>();
  final Set<String> inView = new HashSet<>();
  final List<String> requests = new ArrayList<>();
  final StockedSite online = new StockedSite();
  boolean hasJars = true;
  Publisher publisher = Publisher.NONE;
  Data stored = Data.empty();
  final Notice notice = new Notice();
  Optional<Playing> playing = Optional.empty();

  StockedHost stock(int count) {
    for (int i = 0; i < count; i++) {
      cards.add(
          new CartridgeInfo(
              "game-" + i, "Game " + i, "1.0." + i, "Puzzles, part " + i, List.of(), List.of()));
    }
    return this;
  }

  @Override
  public List<CartridgeInfo> cartridges() {
    return cards;
  }

  @Override
  public String status(CartridgeInfo game) {
    return statuses.getOrDefault(game.id(), "");
  }

  void refuse(String file, String reason) {
    entries.add(
        new JarInfo(
            file, file, "ab".repeat(32), null, JarInfo.State.REFUSED, reason, false, false, false));
  }

  @Override
  public Settings settings() {
    return this;
  }

  @Override
  public <T> T get(Setting<T> setting) {
    return setting.in(stored);
  }

  @Override
  public <T> void set(Setting<T> setting, T value) {
    stored = stored.with(setting.key(), value);
  }

  @Override
  public List<ThemeCard> themes() {
    return List.of(new ThemeCard("cosy", "Cosy", Theme.COSY, ""));
  }

  @Override
  public double largestScale() {
    return 1.5;
  }

  @Override
  public Optional<Manager> manager() {
    return Optional.of(this).filter(host -> hasJars).map(Manager.class::cast);
  }

  @Override
  public List<JarInfo> entries() {
    return entries;
  }

  @Override
  public void install(PickedFile file) {
    requests.add("install " + file);
  }

  @Override
  public void remove(JarInfo entry) {
    requests.add("remove " + entry.fileName());
  }

  @Override
  public JarDetails detailsOf(JarInfo entry) {
    return JarDetails.NONE;
  }

  @Override
  public void revoke(JarInfo entry) {
    requests.add("revoke " + entry.fileName());
  }

  @Override
  public void replace(JarInfo entry) {
    requests.add("replace " + entry.fileName());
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
  public void inView(JarInfo entry) {
    inView.add(entry.fileName());
  }

  @Override
  public void inView(String id) {
    inView.add(id);
  }

  @Override
  public Optional<Image> cover(String id) {
    coversAskedFor.add(id);
    return Optional.ofNullable(covers.get(id));
  }

  @Override
  public Online online() {
    return online;
  }

  @Override
  public String folder() {
    return "games/plugins";
  }

  @Override
  public Notice notice() {
    return notice;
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
  public Optional<Question> question() {
    return playing
        .filter(game -> game.activity() == Activity.ASKING)
        .map(game -> new Question(new Access(List.of("your files", "the network")), publisher));
  }

  @Override
  public void allow() {
    requests.add("allow");
  }

  @Override
  public void open(PickedFile file) {
    requests.add("open " + file.name());
  }

  @Override
  public void exportSaves() {
    requests.add("export");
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
