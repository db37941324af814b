package dev.cartouche.web.classlib.util;

/** The part of {@link java.util.HexFormat} that writes plain lower-case digits. */
public final class THexFormat {
  private THexFormat() {}

  public static THexFormat of() {
    return new THexFormat();
  }

  public String toHexDigits(byte value) {
    return digits(value, Byte.BYTES);
  }

  public String toHexDigits(char value) {
    return digits(value, Character.BYTES);
  }

  public String toHexDigits(int value) {
    return digits(value, Integer.BYTES);
  }

  public String toHexDigits(long value) {
    return digits(value, Long.BYTES);
  }

  private static String digits(long value, int bytes) {
    char[] digits = new char[2 * bytes];
    for (int i = 0; i < digits.length; i++) {
      digits[digits.length - 1 - i] = Character.forDigit((int) (value >>> (4 * i)) & 15, 16);
    }
    return new String(digits);
  }
}
