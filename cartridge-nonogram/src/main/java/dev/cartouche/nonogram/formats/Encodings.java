package dev.cartouche.nonogram.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Works out how a file was saved. Every format starts with ASCII, which gives wide encodings away.
 */
final class Encodings {
  private static final Pattern DECLARED =
      Pattern.compile("<\\?xml[^>]*encoding=[\"']([A-Za-z][\\w.-]*)");

  private Encodings() {}

  /** The text of the first {@code length} bytes, with any byte order mark still on it. */
  static String decode(byte[] bytes, int length) {
    String head = new String(bytes, 0, Math.min(length, 200), ISO_8859_1);
    if (head.startsWith("\u00FF\u00FE\0\0")) {
      return new String(bytes, 0, length & ~3, Charset.forName("UTF-32LE"));
    }
    if (head.startsWith("\0\0\u00FE\u00FF")) {
      return new String(bytes, 0, length & ~3, Charset.forName("UTF-32BE"));
    }
    if (head.startsWith("\u00FF\u00FE") || head.startsWith("\0", 1)) {
      return new String(bytes, 0, length & ~1, UTF_16LE);
    }
    if (head.startsWith("\u00FE\u00FF") || head.startsWith("\0")) {
      return new String(bytes, 0, length & ~1, UTF_16BE);
    }
    if (head.startsWith("\u00EF\u00BB\u00BF")) {
      return new String(bytes, 0, length, UTF_8);
    }
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes, 0, length)).toString();
    } catch (CharacterCodingException notUtf8) {
      return new String(bytes, 0, length, legacyCharset(head));
    }
  }

  /** The one an XML file declares, or else the Windows superset of Latin-1. */
  private static Charset legacyCharset(String head) {
    Matcher declared = DECLARED.matcher(head);
    if (declared.find() && Charset.isSupported(declared.group(1))) {
      Charset charset = Charset.forName(declared.group(1));
      if (!charset.name().contains("UTF")) {
        return charset;
      }
    }
    return Charset.forName("windows-1252");
  }
}
