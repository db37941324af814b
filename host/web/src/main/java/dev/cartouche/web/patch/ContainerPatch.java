package dev.cartouche.web.patch;

import dev.cartouche.web.patch.Patches.Into;
import dev.cartouche.web.patch.Patches.Self;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Corrects TeaVM's collections. */
final class ContainerPatch {
  private ContainerPatch() {}

  @Into("java.util.Collections")
  static final class Rotation {
    private Rotation() {}

    public static void rotate(List<?> list, int distance) {
      if (!list.isEmpty()) {
        Collections.rotate(list, distance);
      }
    }
  }

  @Into("java.util.BitSet")
  static final class Bits {
    private Bits() {}

    /** TeaVM's lets the sign of a word's lower half spill into its upper. */
    public static long[] toLongArray(@Self BitSet self) {
      long[] words = new long[(self.length() + Long.SIZE - 1) / Long.SIZE];
      for (int bit = self.nextSetBit(0); bit >= 0; bit = self.nextSetBit(bit + 1)) {
        words[bit / Long.SIZE] |= 1L << bit;
      }
      return words;
    }

    /** As its specification gives it. */
    public static int hashCode(@Self BitSet self) {
      long hash = 1234;
      long[] words = toLongArray(self);
      for (int i = 0; i < words.length; i++) {
        hash ^= words[i] * (i + 1);
      }
      return (int) ((hash >> 32) ^ hash);
    }
  }

  @Into("java.util.Optional")
  static final class Optionals {
    private Optionals() {}

    public static String toString(@Self Optional<?> self) {
      return self.isPresent() ? "Optional[" + self.get() + "]" : "Optional.empty";
    }
  }
}
