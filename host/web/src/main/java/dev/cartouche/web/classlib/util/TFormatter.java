package dev.cartouche.web.classlib.util;

import dev.cartouche.web.format.Conversion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.UnknownFormatConversionException;
import org.jspecify.annotations.Nullable;

/**
 * {@link java.util.Formatter} in the root locale, without dates. TeaVM's has no {@code %n} or
 * {@code %e}, rounds another way, and brings its locale data along.
 */
public final class TFormatter implements AutoCloseable {
  private final Appendable out;

  public TFormatter() {
    this(new StringBuilder());
  }

  public TFormatter(Appendable out) {
    this.out = out;
  }

  public TFormatter(@Nullable Locale unused) {
    this();
  }

  public TFormatter(Appendable out, @Nullable Locale unused) {
    this(out);
  }

  public TFormatter format(@Nullable Locale unused, String format, @Nullable Object... values) {
    return format(format, values);
  }

  public TFormatter format(String format, @Nullable Object... values) {
    try {
      out.append(new Reading(format).formatted(values));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }

  public Appendable out() {
    return out;
  }

  @Override
  public void close() {}

  @Override
  public String toString() {
    return out.toString();
  }

  private static final class Reading {
    private final String format;
    private int at;
    private int nextInOrder;
    private int lastUsed = -1;

    Reading(String format) {
      this.format = format;
    }

    String formatted(@Nullable Object[] values) {
      StringBuilder text = new StringBuilder();
      while (at < format.length()) {
        if (take('%')) {
          text.append(specifier(values));
        } else {
          text.append(format.charAt(at++));
        }
      }
      return text.toString();
    }

    private String specifier(@Nullable Object[] values) {
      int start = at;
      int position = number();
      if (!take('$')) {
        position = -1;
        at = start;
      }
      String flags = runOf("-#+ 0,(<");
      int width = number();
      int precision = take('.') ? number() : -1;
      if (at == format.length()) {
        throw new UnknownFormatConversionException("%");
      }
      Conversion conversion = new Conversion(flags, width, precision, format.charAt(at++));
      if (conversion.letter() == 'n' || conversion.letter() == '%') {
        return conversion.letter() == 'n' ? "\n" : conversion.apply("%");
      }
      if (!flags.contains("<")) {
        lastUsed = position < 0 ? nextInOrder++ : position - 1;
      }
      if (lastUsed < 0 || lastUsed >= values.length) {
        throw new IllegalArgumentException("No argument for %" + format.substring(start, at));
      }
      return conversion.apply(values[lastUsed]);
    }

    private int number() {
      String digits = runOf("0123456789");
      return digits.isEmpty() ? -1 : Integer.parseInt(digits);
    }

    private String runOf(String characters) {
      int start = at;
      while (at < format.length() && characters.indexOf(format.charAt(at)) >= 0) {
        at++;
      }
      return format.substring(start, at);
    }

    private boolean take(char character) {
      boolean found = at < format.length() && format.charAt(at) == character;
      at += found ? 1 : 0;
      return found;
    }
  }
}
