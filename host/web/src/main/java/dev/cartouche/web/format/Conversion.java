package dev.cartouche.web.format;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.IllegalFormatConversionException;
import java.util.Locale;
import java.util.UnknownFormatConversionException;
import org.jspecify.annotations.Nullable;

/** One specifier of a format, such as {@code %,8.2f}. A width or precision of -1 is absent. */
public record Conversion(String flags, int width, int precision, char letter) {
  private static final int USUAL_PRECISION = 6;

  public String apply(@Nullable Object value) {
    String text = convert(value);
    String cased = letter >= 'a' ? text : text.toUpperCase(Locale.ROOT);
    String padding = " ".repeat(Math.max(0, width - cased.length()));
    return has('-') ? cased + padding : padding + cased;
  }

  private String convert(@Nullable Object value) {
    char kind = Character.toLowerCase(letter);
    if (kind == 'b') {
      return cut(String.valueOf(value != null && !value.equals(false)));
    }
    if (value == null) {
      return cut("null");
    }
    return switch (kind) {
      case 's', '%' -> cut(value.toString());
      case 'h' -> cut(Integer.toHexString(value.hashCode()));
      case 'c' ->
          value instanceof Character ? value.toString() : Character.toString((int) integer(value));
      case 'd' ->
          signed(value instanceof BigInteger ? value.toString() : Long.toString(integer(value)));
      case 'o' -> zeroPadded(has('#') ? "0" : "", unsigned(value, 3), "");
      case 'x' -> zeroPadded(has('#') ? "0x" : "", unsigned(value, 4), "");
      case 'e', 'f', 'g' -> real(value, kind);
      default -> throw new UnknownFormatConversionException(String.valueOf(letter));
    };
  }

  private String cut(String text) {
    return precision < 0 ? text : text.substring(0, Math.min(precision, text.length()));
  }

  private long integer(Object value) {
    if (bitsOf(value) == 0) {
      throw new IllegalFormatConversionException(letter, value.getClass());
    }
    return ((Number) value).longValue();
  }

  private static int bitsOf(Object value) {
    if (value instanceof Long || value instanceof Integer) {
      return value instanceof Long ? Long.SIZE : Integer.SIZE;
    }
    return value instanceof Short ? Short.SIZE : value instanceof Byte ? Byte.SIZE : 0;
  }

  private String unsigned(Object value, int digitBits) {
    if (value instanceof BigInteger big) {
      return big.toString(1 << digitBits);
    }
    long bits = integer(value) & (-1L >>> (Long.SIZE - bitsOf(value)));
    return digitBits == 4 ? Long.toHexString(bits) : Long.toOctalString(bits);
  }

  private String real(Object value, char kind) {
    if (!(value instanceof Double || value instanceof Float || value instanceof BigDecimal)) {
      throw new IllegalFormatConversionException(letter, value.getClass());
    }
    String text = value instanceof Float single ? "" + single.doubleValue() : value.toString();
    if (text.equals("NaN")) {
      return text;
    }
    if (text.endsWith("Infinity")) {
      return new Conversion(flags.replace(",", ""), -1, -1, letter).signed(text);
    }
    String sign = text.startsWith("-") ? "-" : "";
    Decimal size = Decimal.of(text.substring(sign.length()));
    int places = precision < 0 ? USUAL_PRECISION : precision;
    if (kind != 'g') {
      return signed(sign + (kind == 'e' ? size.scientific(places) : size.fixed(places)));
    }
    int digits = Math.max(1, places);
    int point = size.keeping(digits).point();
    boolean plain = point >= -3 && point <= digits;
    return signed(sign + (plain ? size.fixed(digits - point) : size.scientific(digits - 1)));
  }

  private String signed(String number) {
    boolean negative = number.startsWith("-");
    StringBuilder size = new StringBuilder(number.substring(negative ? 1 : 0));
    int whole = 0;
    while (whole < size.length() && size.charAt(whole) >= '0' && size.charAt(whole) <= '9') {
      whole++;
    }
    for (int at = whole - 3; has(',') && at > 0; at -= 3) {
      size.insert(at, ',');
    }
    if (negative) {
      return zeroPadded(has('(') ? "(" : "-", size.toString(), has('(') ? ")" : "");
    }
    return zeroPadded(has('+') ? "+" : has(' ') ? " " : "", size.toString(), "");
  }

  private String zeroPadded(String before, String digits, String after) {
    int zeros = has('0') ? width - before.length() - digits.length() - after.length() : 0;
    return before + "0".repeat(Math.max(0, zeros)) + digits + after;
  }

  private boolean has(char flag) {
    return flags.indexOf(flag) >= 0;
  }
}
