package dev.cartouche.core.host;

import dev.cartouche.core.settings.Settings;
import dev.cartouche.spi.Image;
import java.util.List;
import java.util.Optional;

/**
 * What the host's own screens can see and do beyond the SPI. They run on the machine's thread.
 * Requests take effect when the screen's present call returns.
 */
public interface Host {

  /** What the game in the slot is doing. */
  enum Activity {
    /** None of its code has run, nor will until the player answers the {@link #question}. */
    ASKING,
    /** It has not drawn its first frame. */
    STARTING,
    PLAYING,
    /** The player opened the host's menu over it. */
    MENU,
    /** The game opened the host's settings over itself. */
    SETTINGS,
    /** It has owed a frame for so long that it should be offered for closing. */
    STALLED;

    public boolean awaitsFirstFrame() {
      return this == ASKING || this == STARTING;
    }
  }

  /** The game in the slot. */
  record Playing(CartridgeInfo cartridge, Activity activity) {}

  /** The games that are ready, by name. */
  List<CartridgeInfo> cartridges();

  /** Empty in a browser, where the site decides which games there are. */
  Optional<Manager> manager();

  Settings settings();

  /** Empty if the game has none, or for the moment it takes to decode. Cheap to call each frame. */
  Optional<Image> cover(String id);

  /** The line that a game left for the shelf, or nothing. */
  String status(CartridgeInfo game);

  /** Says that a game can be seen on the shelf, and so may be picked next. */
  void inView(String id);

  /** What the player is being told, such as why a game stopped. */
  Notice notice();

  Optional<Playing> playing();

  void start(String id);

  /** The access that the game in the slot is waiting to be allowed. To refuse it, {@link #stop}. */
  Optional<Question> question();

  /** Lets that build run, now and from now on, and updates that are signed with its key. */
  void allow();

  /** Takes a file as if it had been dropped on the window. Safe on any thread. */
  void open(PickedFile file);

  /** Gives the player every save in one file, and says so in a notice. */
  void exportSaves();

  /** Closes the menu or the settings, or gives a stalled game more time. */
  void resume();

  /** Ends the game and shows the shelf. */
  void stop();

  /** Ends Cartouche. */
  void quit();
}
