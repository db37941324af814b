package dev.cartouche.core.machine;

import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.host.PickedFile;
import dev.cartouche.core.port.GameLink;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A request to play a game. Without a seed the host picks one.
 *
 * @param tap can stand between the machine and the game, to record or to replay it
 */
public record Launch(
    String id,
    OptionalInt level,
    OptionalLong seed,
    @Nullable PickedFile file,
    BiFunction<CartridgeInfo, GameLink, GameLink> tap) {
  public Launch(String id, OptionalInt level, OptionalLong seed, @Nullable PickedFile file) {
    this(id, level, seed, file, (cartridge, link) -> link);
  }

  public static Launch of(String id) {
    return new Launch(id, OptionalInt.empty(), OptionalLong.empty(), null);
  }

  public Launch through(BiFunction<CartridgeInfo, GameLink, GameLink> newTap) {
    return new Launch(id, level, seed, file, newTap);
  }
}
