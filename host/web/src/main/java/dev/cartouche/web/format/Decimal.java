package dev.cartouche.web.format;

/**
 * The size of a number in decimal, for rounding half up as a format does.
 *
 * @param digits with no leading zero, and none at all for zero
 * @param point how many of them, or of the zeros around them, come before the point
 */
record Decimal(String digits, int point) {
  /** Reads what a number's {@code toString} wrote, less its sign. */
  static Decimal of(String text) {
    int exponent = text.indexOf('E');
    String plain = exponent < 0 ? text : text.substring(0, exponent);
    int point = plain.indexOf('.') < 0 ? plain.length() : plain.indexOf('.');
    int shift = exponent < 0 ? 0 : Integer.parseInt(text.substring(exponent + 1));
    String digits = plain.replace(".", "");
    int zeros = 0;
    while (zeros < digits.length() && digits.charAt(zeros) == '0') {
      zeros++;
    }
    return new Decimal(
        digits.substring(zeros), zeros == digits.length() ? 1 : point + shift - zeros);
  }

  /** Rounded to this many digits. */
  Decimal keeping(int count) {
    if (count >= digits.length()) {
      return this;
    }
    if (digit(count) < '5') {
      return new Decimal(digits.substring(0, Math.max(0, count)), point);
    }
    int last = count - 1;
    while (digit(last) == '9') {
      last--;
    }
    return last < 0
        ? new Decimal("1", point + 1)
        : new Decimal(digits.substring(0, last) + (char) (digit(last) + 1), point);
  }

  String fixed(int places) {
    Decimal rounded = keeping(point + places);
    StringBuilder text = new StringBuilder();
    for (int i = Math.min(0, rounded.point - 1); i < rounded.point + places; i++) {
      text.append(i == rounded.point ? "." : "").append(rounded.digit(i));
    }
    return text.toString();
  }

  String scientific(int places) {
    Decimal rounded = keeping(places + 1);
    int exponent = Math.abs(rounded.point - 1);
    return new Decimal(rounded.digits, 1).fixed(places)
        + (rounded.point < 1 ? "e-" : "e+")
        + (exponent < 10 ? "0" : "")
        + exponent;
  }

  private char digit(int index) {
    return index >= 0 && index < digits.length() ? digits.charAt(index) : '0';
  }
}
