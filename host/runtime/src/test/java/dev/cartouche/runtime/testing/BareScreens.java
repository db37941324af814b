package dev.cartouche.runtime.testing;

import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.host.Host;
import dev.cartouche.core.host.Screens;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Game;
import dev.cartouche.spi.Pointer;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;

/** The least that can stand in for the shelf and the overlay: their regions, and no looks. */
public final class BareScreens implements Screens {
  @Override
  public Game shelf(Console console, Host host) {
    return new Game() {
      @Override
      public void draw(Frame frame) {
        frame.backdrop(Color.BLACK, Color.BLACK);
        int row = 0;
        for (CartridgeInfo card : host.cartridges()) {
          frame.region(
              Region.button("cartridge-" + card.id(), card.name(), Rect.of(0, 50 * row++, 50, 50))
                  .value(card.version()));
        }
      }

      @Override
      public void pointerUp(Pointer pointer) {
        pointer.region().ifPresent(card -> host.start(card.id().substring("cartridge-".length())));
      }
    };
  }

  @Override
  public Game overlay(Console console, Host host) {
    return new Game() {
      @Override
      public void draw(Frame frame) {
        host.notice()
            .text()
            .ifPresent(text -> frame.region(Region.label("notice", text, frame.window())));
        if (host.question().isPresent()) {
          frame.region(Region.dialog("trust-card", "", frame.window()));
          frame.region(Region.button("trust-allow", "", Rect.of(0, 0, 50, 50)));
          frame.region(Region.button("trust-refuse", "", Rect.of(50, 0, 50, 50)));
        } else if (host.playing()
            .filter(game -> game.activity() != Host.Activity.PLAYING)
            .isPresent()) {
          frame.region(Region.dialog("host-menu", "", frame.window()));
          frame.region(Region.button("host-shelf", "", frame.window()));
        }
      }

      @Override
      public void pointerUp(Pointer pointer) {
        if (pointer.region().filter(region -> region.id().equals("trust-allow")).isPresent()) {
          host.allow();
        } else {
          host.stop();
        }
      }
    };
  }
}
