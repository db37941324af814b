package dev.cartouche.core.port;

import dev.cartouche.core.host.Notice;
import java.util.function.LongSupplier;

/**
 * All that a machine has of the world.
 *
 * @param notice where the other ports, too, tell the player what they must
 * @param clock real time, in nanoseconds
 */
public record Ports(
    Cartridges cartridges,
    Storage storage,
    ThemeSource themes,
    Speaker speaker,
    Motors motors,
    Notice notice,
    LongSupplier clock,
    Locality locality) {}
