package dev.cartouche.runtime;

import dev.cartouche.spi.Image;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What the host's own screens can see and do beyond the SPI. They run in the host's process, on its
 * main thread. Requests take effect when the screen's present call returns.
 */
public interface Host {
  /** A game on the shelf. Its text comes from a jar: it can be long, empty or in any script. */
  record Card(String id, String name, String version, String summary, List<String> authors) {}

  /** What the game in the slot is doing. */
  enum Activity {
    /** It has not drawn its first frame. */
    STARTING,
    PLAYING,
    /** The player opened the host's menu over it. */
    MENU,
    /** It has owed a frame for so long that it should be offered for closing. */
    STALLED
  }

  /** The game in the slot. */
  record Playing(Card card, Activity activity) {}

  /** The games that are ready, by name. */
  List<Card> cards();

  Manager manager();

  Tuner tuner();

  /** Empty if the game has none, or for the moment it takes to decode. Cheap to call each frame. */
  Optional<Image> cover(String id);

  /** Where a player should put a new jar. */
  Path pluginsFolder();

  /** A message for the player, such as why a game stopped. */
  Optional<String> notice();

  /** Shows the player a message. Safe on any thread. */
  void tell(String message);

  void dismissNotice();

  Optional<Playing> playing();

  void start(String id);

  /** Closes the menu, or gives a stalled game more time. */
  void resume();

  /** Ends the game and shows the shelf. */
  void stop();

  /** Ends Cartouche. */
  void quit();
}
