package dev.cartouche.guest;

import dev.cartouche.core.wire.Input;
import dev.cartouche.guest.warmup.WarmUpGame;
import dev.cartouche.spi.Cartridge;
import dev.cartouche.spi.Vec3;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.LambdaConversionException;
import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Comparator;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a spare guest does while it waits, so that the JVM has compiled what a start needs. */
final class SpareWarmUp {
  private static final int PERFORMANCES = 3;
  private static final int LAMBDAS = 250;

  private SpareWarmUp() {}

  /** Ends early once there is real work. */
  static void run(BooleanSupplier called) throws IOException {
    for (int round = 0; round < PERFORMANCES && !called.getAsBoolean(); round++) {
      WarmUpGame.perform(new Input.Resize(540, 960), OutputStream.nullOutputStream(), called);
    }
    for (int round = 0; round < LAMBDAS && !called.getAsBoolean(); round++) {
      linkLambda();
    }
    if (!called.getAsBoolean()) {
      useCommonClasses();
      ServiceLoader.load(ModuleLayer.boot(), Cartridge.class).stream().forEach(found -> {});
    }
  }

  /** A game links a hundred lambdas on its way to a first frame, each a class to be written. */
  private static void linkLambda() {
    MethodType nothing = MethodType.methodType(void.class);
    MethodHandles.Lookup here = MethodHandles.lookup();
    try {
      LambdaMetafactory.metafactory(
          here,
          "run",
          MethodType.methodType(Runnable.class, Thread.class),
          nothing,
          here.findVirtual(Thread.class, "run", nothing),
          nothing);
    } catch (LambdaConversionException | ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Parts of the JDK that are slow the first time, and that most games reach for. */
  private static void useCommonClasses() {
    IntStream.range(0, 3)
        .mapToObj(
            i -> String.format(Locale.ROOT, "%d %.1f", i, new SplittableRandom(i).nextDouble()))
        .flatMap(text -> Stream.of(text.split("\\s+", -1)))
        .distinct()
        .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
        .collect(Collectors.groupingBy(text -> Vec3.of(text.length(), 0, 0)))
        .forEach((length, texts) -> {});
  }
}
