package dev.cartouche.web.patch;

import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Stands for any missing member while a game is analysed, so that what lies beyond it is reached
 * too. It may call whatever it is given, and give any of it back. It is never in a program.
 */
public final class MissingMember {
  private static @Nullable Object given;

  private MissingMember() {}

  @SuppressWarnings({"unchecked", "NullAway"})
  public static void take(Object argument) throws Exception {
    given = argument;
    ((Runnable) argument).run();
    ((Consumer<Object>) argument).accept(given);
    ((BiConsumer<Object, Object>) argument).accept(given, given);
    given = ((Callable<?>) argument).call();
    given = ((Supplier<?>) argument).get();
    given = ((Predicate<Object>) argument).test(given);
    given = ((Function<Object, ?>) argument).apply(given);
    given = ((BiFunction<Object, Object, ?>) argument).apply(given, given);
  }

  public static @Nullable Object result() {
    return given;
  }
}
