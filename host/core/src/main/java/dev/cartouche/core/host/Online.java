package dev.cartouche.core.host;

import dev.cartouche.spi.Image;
import java.util.List;
import java.util.Optional;

/**
 * What the host's screens can fetch. Only these requests touch the network. One is carried out at a
 * time, off the frame's path, and any other is ignored until it has ended.
 */
public interface Online {
  /** How a game on offer stands to the player's own. */
  enum Standing {
    NEW,
    /** Another build of it is installed, which this one would take over from. */
    UPDATE,
    /** This build, or a later version, is installed. */
    INSTALLED,
    UNAVAILABLE
  }

  /**
   * A game that an address offers. Its text comes from there, and is only a claim.
   *
   * @param remark what else the player should know, such as why it was not installed
   */
  record Game(
      String id,
      String name,
      String version,
      String summary,
      long size,
      Standing standing,
      String remark) {
    public boolean isWanted() {
      return standing == Standing.NEW || standing == Standing.UPDATE;
    }
  }

  /**
   * A request in progress.
   *
   * @param fraction from 0 to 1, and 0 while its length is not known
   */
  record Activity(String what, double fraction) {}

  /** What the last {@link #visit} or {@link #checkForUpdates} found. */
  List<Game> games();

  /** Sentences about that search, such as why it failed. */
  String report();

  Optional<Activity> activity();

  /** Empty if it has none, or while it is fetched. Cheap to call each frame. */
  Optional<Image> cover(Game game);

  /** Finds the games at the address of a site or a jar. */
  void visit(String address);

  void checkForUpdates();

  /** Ends in a {@link Host#notice}. */
  void install(List<Game> games);

  /** Ends the request in progress. What it has already installed stays. */
  void cancel();
}
