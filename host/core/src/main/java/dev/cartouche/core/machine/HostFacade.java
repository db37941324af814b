package dev.cartouche.core.machine;

import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.host.Host;
import dev.cartouche.core.host.Manager;
import dev.cartouche.core.host.Notice;
import dev.cartouche.core.port.Cartridges;
import dev.cartouche.core.port.Ports;
import dev.cartouche.core.settings.Settings;
import dev.cartouche.spi.Image;
import java.util.List;
import java.util.Optional;

/** The machine as its own screens see it. */
final class HostFacade implements Host {
  private final Cartridges cartridges;
  private final Notice notice;
  private final Settings settings;
  private final Slot slot;
  private Optional<String> picked = Optional.empty();
  boolean quitting;

  HostFacade(Ports ports, Settings settings, Slot slot) {
    cartridges = ports.cartridges();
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
  public void resume() {
    slot.menuOpen = false;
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
