package dev.cartouche.core.machine;

import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.host.Host;
import dev.cartouche.core.host.Manager;
import dev.cartouche.core.host.Notice;
import dev.cartouche.core.host.PickedFile;
import dev.cartouche.core.host.Question;
import dev.cartouche.core.port.Cartridges;
import dev.cartouche.core.port.Ports;
import dev.cartouche.core.port.Storage;
import dev.cartouche.core.save.SaveBundle;
import dev.cartouche.core.settings.Settings;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.spi.Image;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The machine as its own screens see it. */
final class HostFacade implements Host {
  private final Cartridges cartridges;
  private final Storage storage;
  private final Notice notice;
  private final Settings settings;
  private final Slot slot;
  private Optional<String> picked = Optional.empty();
  private final List<PickedFile> opened = new ArrayList<>();
  private boolean allowed;
  boolean quitting;

  HostFacade(Ports ports, Settings settings, Slot slot) {
    cartridges = ports.cartridges();
    storage = ports.storage();
    notice = ports.notice();
    this.settings = settings;
    this.slot = slot;
  }

  /** The game that a screen has asked for since the last call. */
  Optional<String> takePick() {
    Optional<String> id = picked;
    picked = Optional.empty();
    return id;
  }

  /** Whether a screen has said yes to the question since the last call. */
  boolean takeAllowed() {
    boolean was = allowed;
    allowed = false;
    return was;
  }

  /** The files that have been opened since the last call. */
  synchronized List<PickedFile> takeFiles() {
    List<PickedFile> files = List.copyOf(opened);
    opened.clear();
    return files;
  }

  @Override
  public List<CartridgeInfo> cartridges() {
    return cartridges.ready();
  }

  @Override
  public Optional<Manager> manager() {
    return cartridges.manager();
  }

  @Override
  public Settings settings() {
    return settings;
  }

  @Override
  public Optional<Image> cover(String id) {
    return cartridges.cover(id);
  }

  @Override
  public String status(CartridgeInfo game) {
    return slot.statuses.of(game);
  }

  @Override
  public void inView(String id) {
    cartridges.inView(id);
  }

  @Override
  public Notice notice() {
    return notice;
  }

  @Override
  public Optional<Playing> playing() {
    return slot.playing();
  }

  @Override
  public void start(String id) {
    notice.dismiss();
    picked = Optional.of(id);
  }

  @Override
  public Optional<Question> question() {
    return slot.question();
  }

  @Override
  public void allow() {
    allowed = question().isPresent();
  }

  @Override
  public synchronized void open(PickedFile file) {
    opened.add(file);
  }

  @Override
  public void exportSaves() {
    try {
      notice.tell(SaveBundle.export(storage));
    } catch (Refusal refusal) {
      notice.tell(refusal.getMessage());
    }
  }

  @Override
  public void resume() {
    slot.uncover();
    Optional.ofNullable(slot.game()).ifPresent(game -> game.watchdog.restart());
  }

  @Override
  public void stop() {
    Optional.ofNullable(slot.game()).ifPresent(RunningGame::stop);
  }

  @Override
  public void quit() {
    quitting = true;
  }
}
