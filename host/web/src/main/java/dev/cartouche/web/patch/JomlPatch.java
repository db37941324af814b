package dev.cartouche.web.patch;

import dev.cartouche.web.patch.Patches.Into;
import java.text.NumberFormat;
import org.jspecify.annotations.Nullable;

/** Keeps JOML, which the renderer uses, from reflection and from the locale data. */
final class JomlPatch {
  private JomlPatch() {}

  /** What JOML does by default, without its mention of {@link Math#fma}. */
  @Into("org.joml.Math")
  static final class Arithmetic {
    private Arithmetic() {}

    public static float fma(float a, float b, float c) {
      return a * b + c;
    }

    public static double fma(double a, double b, double c) {
      return a * b + c;
    }
  }

  @Into("org.joml.Runtime")
  static final class Features {
    private Features() {}

    public static boolean hasMathFma() {
      return false;
    }

    public static boolean hasFloatToRawIntBits() {
      return true;
    }

    public static boolean hasDoubleToRawLongBits() {
      return true;
    }

    public static boolean hasLongRotateLeft() {
      return true;
    }

    public static String format(double number, @Nullable NumberFormat format) {
      return format == null ? Double.toString(number) : format.format(number);
    }
  }

  @Into("org.joml.Options")
  static final class Printing {
    private Printing() {}

    public static @Nullable NumberFormat decimalFormat() {
      return null;
    }
  }
}
