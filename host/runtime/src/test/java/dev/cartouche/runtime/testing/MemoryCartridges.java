package dev.cartouche.runtime.testing;

import dev.cartouche.core.host.Access;
import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.host.Publisher;
import dev.cartouche.core.host.Question;
import dev.cartouche.core.play.LocalLink;
import dev.cartouche.core.port.Cartridges;
import dev.cartouche.core.port.GameLink;
import dev.cartouche.core.port.ThemeSource;
import dev.cartouche.core.settings.Theme;
import dev.cartouche.core.settings.ThemeCard;
import dev.cartouche.core.wire.Choices;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.runtime.script.LinkTap;
import dev.cartouche.spi.Cartridge;
import dev.cartouche.spi.Image;
import java.util.List;
import java.util.Optional;

/** Offers the probe, which is played on the test's own thread, and the default theme. */
public final class MemoryCartridges implements Cartridges, ThemeSource {
  private static final CartridgeInfo PROBE =
      new CartridgeInfo("probe", "Probe probe", "1.0.0", "", List.of(), List.of(".txt"));

  /** While this is set, the game seems not to answer. */
  public boolean silent;

  /** While this is set, the game waits to be allowed. */
  public boolean asks;

  /** What is played in the probe's name. */
  public Cartridge cartridge = new probe.ProbeCartridge();

  /** The machine's clock. */
  public long nanos;

  /** The machine's calendar. */
  public int day = Choices.DEFAULT.day();

  @Override
  public List<CartridgeInfo> ready() {
    return List.of(PROBE);
  }

  @Override
  public CartridgeInfo require(String id) {
    return PROBE;
  }

  @Override
  public GameLink connect(String id) {
    return new LinkTap(new LocalLink(cartridge)) {
      @Override
      public Reply poll() {
        return silent || asks ? null : super.poll();
      }

      @Override
      public Optional<Question> question() {
        return asks
            ? Optional.of(new Question(new Access(List.of("your files")), Publisher.NONE))
            : Optional.empty();
      }

      @Override
      public void allow() {
        asks = false;
      }
    };
  }

  @Override
  public Optional<Image> cover(String id) {
    return Optional.empty();
  }

  @Override
  public List<ThemeCard> cards() {
    return List.of(card("cosy"));
  }

  @Override
  public ThemeCard card(String name) {
    return new ThemeCard(name, name, Theme.COSY, "");
  }
}
