package dev.cartouche.shelf;

import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.host.Host;
import dev.cartouche.kit.sound.Percussion;
import dev.cartouche.kit.sound.Track;
import dev.cartouche.kit.ui.UiGame;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Sound;
import org.jspecify.annotations.Nullable;

/** What the shelf and the overlay share: their look, their click and the settings. */
abstract class HostGame extends UiGame {
  final SettingsCard settings;
  private @Nullable Sound click;

  HostGame(Console console, Host host) {
    super(console, Palette.LOOK);
    settings = new SettingsCard(host);
    clickOnButtons(this::click);
  }

  final void showSettings() {
    showCard(() -> settings.card(this::closeCard));
  }

  final CartridgeInfo translated(CartridgeInfo game) {
    return game.in(console().preferences().language());
  }

  /** It is made on the first press, which keeps the synthesiser off the way to the first frame. */
  private void click() {
    if (click == null) {
      click = Track.effect().add(Percussion.woodBlock(620), 0, 1).toSound("click", 0.22);
    }
    console().audio().play(click);
  }
}
