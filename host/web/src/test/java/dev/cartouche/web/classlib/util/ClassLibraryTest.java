package dev.cartouche.web.classlib.util;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Locale;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each class against the JDK's. */
class ClassLibraryTest {
  @Property(seed = "1", tries = 300)
  void randomDrawsTheSame(@ForAll long seed, @ForAll @IntRange(min = 1) int bound) {
    TRandom ours = new TRandom(seed);
    Random jdk = new Random(seed);
    byte[] ourBytes = new byte[bound % 11];
    byte[] jdkBytes = new byte[bound % 11];
    ours.nextBytes(ourBytes);
    jdk.nextBytes(jdkBytes);
    assertThat(ourBytes).isEqualTo(jdkBytes);
    for (int i = 0; i < 3; i++) {
      assertThat(draws(ours, bound)).isEqualTo(draws(jdk, bound));
      assertThat(ours.nextGaussian()).isEqualTo(jdk.nextGaussian());
    }
    ours.setSeed(bound);
    jdk.setSeed(bound);
    assertThat(ours.nextGaussian()).isEqualTo(jdk.nextGaussian());
  }

  @Property(seed = "2", tries = 300)
  void splittableRandomDrawsTheSame(@ForAll long seed) {
    TSplittableRandom ours = new TSplittableRandom(seed);
    SplittableRandom jdk = new SplittableRandom(seed);
    for (int i = 0; i < 5; i++, ours = ours.split(), jdk = jdk.split()) {
      assertThat(draws(ours, 10)).isEqualTo(draws(jdk, 10));
    }
  }

  @Property(seed = "5", tries = 200)
  void aPriorityQueueBreaksTiesTheSame(@ForAll long seed) {
    Random random = new Random(seed);
    Comparator<Integer> tens = Comparator.comparingInt(number -> number / 10);
    Queue<Integer> ours = new TPriorityQueue<>(tens);
    Queue<Integer> jdk = new PriorityQueue<>(tens);
    for (int i = 0; i < 100; i++) {
      int number = random.nextInt(40);
      Function<Queue<Integer>, Object> action =
          switch (random.nextInt(12)) {
            case 0, 1 -> Queue::poll;
            case 2, 3 -> queue -> queue.remove(number);
            case 4 -> queue -> queue.removeIf(other -> other == number);
            default -> queue -> queue.add(number);
          };
      assertThat(action.apply(ours)).isEqualTo(action.apply(jdk));
      assertThat(List.copyOf(ours)).isEqualTo(List.copyOf(jdk));
    }
    assertThat(List.copyOf(new TPriorityQueue<>(List.copyOf(ours))))
        .isEqualTo(List.copyOf(new PriorityQueue<>(List.copyOf(jdk))));
  }

  @Property(seed = "3", tries = 100)
  void hexDigitsAreTheSame(@ForAll long value) {
    THexFormat ours = THexFormat.of();
    HexFormat jdk = HexFormat.of();
    assertThat(ours.toHexDigits(value)).isEqualTo(jdk.toHexDigits(value));
    assertThat(ours.toHexDigits((int) value)).isEqualTo(jdk.toHexDigits((int) value));
    assertThat(ours.toHexDigits((char) value)).isEqualTo(jdk.toHexDigits((char) value));
    assertThat(ours.toHexDigits((byte) value)).isEqualTo(jdk.toHexDigits((byte) value));
  }

  @Property(seed = "4", tries = 5000, maxDiscardRatio = 20)
  void aFormatThatTheJdkAcceptsGivesTheSameText(@ForAll long seed) {
    Random random = new Random(seed);
    int whole = random.nextInt() >> random.nextInt(32);
    double real = whole / Math.pow(10, random.nextInt(-3, 12));
    String letters = pick(random, List.of("feEg", "feEg", "dxXo", "sSbhc"));
    Object value =
        switch (letters) {
          case "feEg" ->
              pick(
                  random,
                  List.of(real, real, (float) real, BigDecimal.valueOf(whole | 1, 3), whole / 0.0));
          case "dxXo" ->
              pick(
                  random,
                  List.of(whole, (byte) whole, 99L * whole, BigInteger.valueOf(whole).abs()));
          default -> pick(random, List.of("text", 'c', false, 0x1F600));
        };
    String format =
        "a%"
            + pick(random, List.of("", "", "-", "0", ",", "+", " ", "(", "0,", "0("))
            + pick(random, List.of("", "3", "14"))
            + pick(random, List.of("", "", ".0", ".2", ".9"))
            + letters.charAt(random.nextInt(letters.length()));
    Assume.that(!(value instanceof BigInteger && format.matches(".*[+ (].*[xXo]")));
    String expected;
    try {
      expected = String.format(Locale.ROOT, format, value);
    } catch (IllegalFormatException refused) {
      Assume.that(false);
      return;
    }
    assertThat(format(format, value)).as("%s of %s", format, value).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"%2$s %1$.2f %<.1f %s", "%3$s %3$b %3$5d 100%%", "%2$#x %2$#o"})
  void argumentsAreFoundByPosition(String format) {
    assertThat(format(format, 1.005, 255, null))
        .isEqualTo(String.format(Locale.ROOT, format, 1.005, 255, null));
  }

  @ParameterizedTest
  @ValueSource(strings = {"%", "%q", "%d", "%s %s", "%tY"})
  void aWrongFormatIsRefused(String format) {
    assertThatIllegalArgumentException().isThrownBy(() -> format(format, 1.5));
  }

  private static String format(String format, Object... values) {
    return new TFormatter().format(format, values).toString();
  }

  private static <T> T pick(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<Object> draws(RandomGenerator random, int bound) {
    return List.of(
        random.nextInt(),
        random.nextInt(bound),
        random.nextLong(),
        random.nextBoolean(),
        random.nextFloat(),
        random.nextDouble());
  }
}
