package dev.cartouche.runtime.process;

import dev.cartouche.guest.Guest;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * What an author wants to see of a guest.
 *
 * @param output gets each line that the game prints, logs or throws, on a thread of its own
 * @param debugPort where on the loopback address the guest listens for a debugger
 */
public record Diagnostics(Consumer<String> output, OptionalInt debugPort) {
  public static final Diagnostics NONE = to(line -> {});

  /** With no debugger. */
  public static Diagnostics to(Consumer<String> output) {
    return new Diagnostics(output, OptionalInt.empty());
  }

  @SuppressWarnings("ReferenceEquality") // A record's own equals is slow to start.
  boolean isHeard() {
    return this != NONE;
  }

  List<String> jvmOptions() {
    // Unless it is quiet, the agent announces itself on standard output, which carries the wire.
    String agent = "-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,quiet=y";
    List<String> options = new ArrayList<>();
    debugPort.ifPresent(port -> options.add(agent + ",address=127.0.0.1:" + port));
    if (isHeard()) {
      options.add("-D" + Guest.VERBOSE + "=true");
    }
    return options;
  }
}
