package dev.cartouche.web.patch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;

/** Each patch against the JDK. Those that need a browser are in the acceptance tests. */
class PatchesTest {
  @Provide
  Arbitrary<Double> reals() {
    return Arbitraries.oneOf(
        Arbitraries.longs().map(seed -> Double.longBitsToDouble(new Random(seed).nextLong())),
        Arbitraries.integers().between(-40, 40).map(quarters -> quarters / 4.0),
        Arbitraries.integers().map(halves -> Math.nextDown(halves / 2.0)),
        Arbitraries.of(-0.0, 0x1p52 - 0.5, Double.MIN_VALUE, Double.NaN, Double.NEGATIVE_INFINITY));
  }

  @Property(seed = "1")
  void numbersRoundAsInTheJdk(@ForAll("reals") double x, @ForAll("reals") double y) {
    assertThat(
            List.<Number>of(
                MathPatch.round(x),
                MathPatch.round((float) x),
                MathPatch.rint(x),
                MathPatch.ulp(x),
                MathPatch.IEEEremainder(x, y),
                MathPatch.toRadians(x),
                MathPatch.toDegrees(x)))
        .isEqualTo(
            List.<Number>of(
                Math.round(x),
                Math.round((float) x),
                Math.rint(x),
                Math.ulp(x),
                Math.IEEEremainder(x, y),
                Math.toRadians(x),
                Math.toDegrees(x)));
  }

  @Property(seed = "2")
  void boundedIntegersAreTheJdks(@ForAll long seed, @ForAll int origin, @ForAll int bound) {
    Assume.that(origin < bound);
    SplittableRandom ours = new SplittableRandom(seed);
    SplittableRandom jdk = new SplittableRandom(seed);
    for (int i = 0; i < 5; i++) {
      assertThat(RandomGeneratorPatch.nextInt(ours, origin, bound))
          .isEqualTo(jdk.nextInt(origin, bound));
      if (bound > 0) {
        assertThat(RandomGeneratorPatch.nextInt(ours, bound)).isEqualTo(jdk.nextInt(bound));
      }
    }
  }

  @Property(seed = "3")
  void boundedLongsAreTheJdks(@ForAll long seed, @ForAll long origin, @ForAll long bound) {
    Assume.that(origin < bound);
    Random ours = new Random(seed);
    Random jdk = new Random(seed);
    for (int i = 0; i < 5; i++) {
      assertThat(RandomGeneratorPatch.nextLong(ours, origin, bound))
          .isEqualTo(jdk.nextLong(origin, bound));
      if (bound > 0) {
        assertThat(RandomGeneratorPatch.nextLong(ours, bound)).isEqualTo(jdk.nextLong(bound));
      }
    }
  }

  @Property(seed = "4", tries = 100)
  void randomBytesAreTheJdks(@ForAll long seed, @ForAll @IntRange(max = 20) int length) {
    byte[] ours = new byte[length];
    byte[] jdk = new byte[length];
    RandomGeneratorPatch.nextBytes(new SplittableRandom(seed), ours);
    new SplittableRandom(seed).nextBytes(jdk);
    assertThat(ours).isEqualTo(jdk);
  }

  @Property(seed = "5", tries = 300)
  void textBreaksAndJoinsAsInTheJdk(
      @ForAll @Size(max = 4)
          List<@Chars({'a', ' ', '\r', '\n', 0x2003, 0xd83d, 0xde00}) @StringLength(max = 4) String>
              parts) {
    String text = parts.stream().collect(StreamPatch.Joining.joining("", "", ""));
    assertThat(StringPatch.lines(text)).isEqualTo(text.lines().toList());
    assertThat(StringBuilderPatch.reverse(new StringBuilder(text)).toString())
        .isEqualTo(new StringBuilder(text).reverse().toString());
    assertThat(ContainerPatch.Bits.hashCode(BitSet.valueOf(text.getBytes(UTF_8))))
        .isEqualTo(BitSet.valueOf(text.getBytes(UTF_8)).hashCode());
    assertThat(StringPatch.isBlank(text)).isEqualTo(text.isBlank());
    assertThat(parts.stream().collect(StreamPatch.Joining.joining(",", "[", "]")))
        .isEqualTo(parts.stream().collect(Collectors.joining(",", "[", "]")));
  }
}
