package dev.cartouche.core.port;

import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.host.Host;
import dev.cartouche.core.host.Manager;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.spi.Image;
import java.util.List;
import java.util.Optional;

/** The games on offer. */
public interface Cartridges {
  /** By name. Cheap to call each frame. */
  List<CartridgeInfo> ready();

  /** The game with this id, or a {@link Refusal} saying why there is none. */
  CartridgeInfo require(String id);

  /** Begins loading a game, whose first answer is {@link Reply.Loaded}. */
  GameLink connect(String id);

  /** See {@link Host#cover}. */
  Optional<Image> cover(String id);

  default Optional<Manager> manager() {
    return Optional.empty();
  }

  /** The screen is about to be drawn or read. */
  default void beforeFrame(boolean onShelf) {}

  /** See {@link Host#inView}. */
  default void inView(String id) {}

  /** A game is showing, so covers may give up their memory. */
  default void releaseCovers() {}

  /** Finishes what was asked of the manager. */
  default void close() {}
}
