package dev.cartouche.desktop.author;

import dev.cartouche.core.host.Host;
import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Card;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Look;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.kit.ui.UiGame;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Frame;
import java.util.function.Supplier;

/** Takes the shelf's place in a {@link LiveProject}, while no game is running. */
final class IdleScreen extends UiGame {
  private final Host host;
  private final Supplier<ProjectBuilder.Status> status;
  private final Supplier<String> culprit;
  private final Runnable start;

  IdleScreen(
      Console console,
      Host host,
      Supplier<ProjectBuilder.Status> status,
      Supplier<String> culprit,
      Runnable start) {
    super(console, Look.COSY);
    this.host = host;
    this.status = status;
    this.culprit = culprit;
    this.start = start;
  }

  @Override
  protected void draw(Frame frame, Ui ui) {
    frame.backdrop(Color.rgb(0x2c2838), Color.rgb(0x17151f));
    if (status.get().jar().isPresent() && status.get().problems().isEmpty()) {
      Card.of("stopped", "The game has ended")
          .icon(host.notice().text().isPresent() ? Icon.WARNING : Icon.PAUSE)
          .text(host.notice().text().map(this::placed).orElse("Save a file, or start it again."))
          .buttons(
              Button.primary("start", "Start Again", start).icon(Icon.PLAY),
              Button.secondary("quit", "Quit", host::quit).icon(Icon.POWER))
          .draw(ui, seconds());
    }
  }

  private String placed(String failure) {
    return culprit.get().isEmpty() ? failure : failure + " See " + culprit.get() + ".";
  }
}
