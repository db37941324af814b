package dev.cartouche.web.patch;

import dev.cartouche.web.patch.Patches.Into;
import org.teavm.jso.JSBody;

/** Has the browser read and write doubles, which it does exactly and with no tables to download. */
@Into("java.lang.Double")
final class DoublePatch {
  private DoublePatch() {}

  public static double parseDouble(String text) {
    String number = text.trim();
    if (!isNumber(number)) {
      throw new NumberFormatException("For input string: \"" + text + '"');
    }
    return parse(number);
  }

  public static String toString(double value) {
    if (value == 0 || Math.abs(value) == Double.MIN_VALUE) {
      return (Math.copySign(1, value) < 0 ? "-" : "") + (value == 0 ? "0.0" : "4.9E-324");
    }
    return write(value);
  }

  @JSBody(
      params = "text",
      script =
          "return /^[+-]?(NaN|Infinity|(\\d+(\\.\\d*)?|\\.\\d+)([eE][+-]?\\d+)?[fFdD]?)$/.test(text);")
  private static native boolean isNumber(String text);

  @JSBody(params = "text", script = "return parseFloat(text);")
  private static native double parse(String text);

  @JSBody(
      params = "value",
      script =
          """
          var size = Math.abs(value);
          var text = size >= 1e-3 && size < 1e7 ? String(value) : value.toExponential();
          return text.replace(/^(-?\\d+)(?=e|$)/, '$1.0').replace(/e\\+?/, 'E');
          """)
  private static native String write(double value);
}
