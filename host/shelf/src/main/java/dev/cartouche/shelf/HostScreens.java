package dev.cartouche.shelf;

import dev.cartouche.core.host.Host;
import dev.cartouche.core.host.Screens;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Game;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The shelf and overlay.
 *
 * @param statistics the lines of the F3 panel; none while it is off
 * @param pickFiles asks the player for saves, and for jars or, in a browser, a puzzle
 * @param clipboard its text, which is read only when the player pastes an address
 */
public record HostScreens(
    Supplier<List<String>> statistics, Consumer<Host> pickFiles, Supplier<String> clipboard)
    implements Screens {
  public static final String BY_HAND =
      "To install a cartridge, drop its jar on this window. A file of saves can be dropped too.";

  /** Where there is no clipboard. */
  public HostScreens(Supplier<List<String>> statistics, Consumer<Host> pickFiles) {
    this(statistics, pickFiles, () -> "");
  }

  /** For a script, which has neither frame statistics nor dialogs. */
  public static HostScreens windowless() {
    return new HostScreens(List::of, host -> host.notice().tell(BY_HAND));
  }

  @Override
  public Game shelf(Console console, Host host) {
    return new Shelf(console, host, () -> pickFiles.accept(host), clipboard);
  }

  @Override
  public Game overlay(Console console, Host host) {
    return new Overlay(console, host, statistics);
  }
}
