package dev.cartouche.web.patch;

import dev.cartouche.web.patch.Patches.Into;
import dev.cartouche.web.patch.Patches.Self;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Corrects TeaVM's streams. Its {@code distinct} forgets what it has seen whenever the stream
 * pauses, as it does after each part of a {@code flatMap} and each step of an iterator.
 */
final class StreamPatch {
  private StreamPatch() {}

  @Into("java.util.stream.Collectors")
  static final class Joining {
    private Joining() {}

    /** TeaVM's drops the empty strings at the start. */
    public static Collector<CharSequence, ?, String> joining(
        CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
      return Collectors.collectingAndThen(
          Collectors.<CharSequence>toList(),
          parts -> prefix + String.join(delimiter, parts) + suffix);
    }
  }

  @Into("java.util.stream.impl.SimpleStreamImpl")
  static final class OfObjects {
    private OfObjects() {}

    public static <T> Stream<T> distinct(@Self Stream<T> self) {
      Set<Object> seen = new HashSet<>();
      return self.filter(seen::add);
    }
  }

  @Into("java.util.stream.intimpl.SimpleIntStreamImpl")
  static final class OfInts {
    private OfInts() {}

    public static IntStream distinct(@Self IntStream self) {
      Set<Object> seen = new HashSet<>();
      return self.filter(seen::add);
    }
  }

  @Into("java.util.stream.longimpl.SimpleLongStreamImpl")
  static final class OfLongs {
    private OfLongs() {}

    public static LongStream distinct(@Self LongStream self) {
      Set<Object> seen = new HashSet<>();
      return self.filter(seen::add);
    }
  }

  @Into("java.util.stream.doubleimpl.SimpleDoubleStreamImpl")
  static final class OfDoubles {
    private OfDoubles() {}

    public static DoubleStream distinct(@Self DoubleStream self) {
      Set<Object> seen = new HashSet<>();
      return self.filter(seen::add);
    }
  }
}
