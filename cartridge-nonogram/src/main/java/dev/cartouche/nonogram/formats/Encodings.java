package dev.cartouche.nonogram.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Works out how a file was saved. Every format starts with ASCII, which gives wide encodings away.
 * A browser's Java has no charset for UTF-32 or windows-1252, so those two are decoded here.
 */
final class Encodings {
  private static final Pattern DECLARED =
      Pattern.compile("<\\?xml[^>]*encoding=[\"']([A-Za-z][\\w.-]*)");

  /** Bytes 0x80 to 0x9F, the only ones in which windows-1252 differs from Latin-1. */
  private static final String WINDOWS_EXTRAS =
      "€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";

  private Encodings() {}

  /** The text, with any byte order mark still on it. */
  static String decode(byte[] bytes) {
    int length = bytes.length;
    String head = new String(bytes, 0, Math.min(length, 200), ISO_8859_1);
    if (head.startsWith("\u00FF\u00FE\0\0")) {
      return utf32(bytes, ByteOrder.LITTLE_ENDIAN);
    }
    if (head.startsWith("\0\0\u00FE\u00FF")) {
      return utf32(bytes, ByteOrder.BIG_ENDIAN);
    }
    if (head.startsWith("\u00FF\u00FE") || head.startsWith("\0", 1)) {
      return new String(bytes, 0, length & ~1, UTF_16LE);
    }
    if (head.startsWith("\u00FE\u00FF") || head.startsWith("\0")) {
      return new String(bytes, 0, length & ~1, UTF_16BE);
    }
    if (head.startsWith("\u00EF\u00BB\u00BF")) {
      return new String(bytes, UTF_8);
    }
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException notUtf8) {
      return declaredCharset(head)
          .map(charset -> new String(bytes, charset))
          .orElseGet(() -> windows1252(bytes));
    }
  }

  /** The legacy charset that an XML file declares, if this platform has it. */
  private static Optional<Charset> declaredCharset(String head) {
    Matcher declared = DECLARED.matcher(head);
    try {
      return declared.find()
          ? Optional.of(Charset.forName(declared.group(1)))
              .filter(charset -> !charset.name().contains("UTF"))
          : Optional.empty();
    } catch (IllegalArgumentException unsupported) {
      return Optional.empty();
    }
  }

  private static String windows1252(byte[] bytes) {
    var text = new StringBuilder(bytes.length);
    for (byte each : bytes) {
      int code = each & 0xFF;
      text.append(code >= 0x80 && code < 0xA0 ? WINDOWS_EXTRAS.charAt(code - 0x80) : (char) code);
    }
    return text.toString();
  }

  private static String utf32(byte[] bytes, ByteOrder order) {
    var text = new StringBuilder();
    ByteBuffer units = ByteBuffer.wrap(bytes).order(order);
    while (units.remaining() >= Integer.BYTES) {
      int code = units.getInt();
      text.appendCodePoint(Character.isValidCodePoint(code) ? code : 0xFFFD);
    }
    return text.toString();
  }
}
