package dev.cartouche.runtime.signing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cartouche.core.host.Publisher;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.store.Sha256;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipException;

/**
 * A signature over a whole jar, kept as text in its zip comment, where any other reader ignores it.
 * It covers the comment's first three lines, and the SHA-256 of every byte before the comment.
 */
public final class JarSignature {
  // A jar with either mark counts as signed, so changing a byte of one cannot make it unsigned.
  private static final String START = "Cartouche signature";
  private static final String END = "End of signature";

  private static final Pattern COMMENT =
      Pattern.compile(
          "(?<claim>%s 1\nPublisher: (?<name>[^\n]+)\nKey: (?<key>[0-9a-f]{88})\n)Signature: (?<signature>[0-9a-f]{128})\n%s\n"
              .formatted(START, END));
  private static final HexFormat HEX = HexFormat.of();

  /** Starts a zip's last record, which ends with the comment's length and then the comment. */
  private static final String LAST_RECORD = "PK\5\6";

  private static final int LAST_RECORD_BYTES = 22;
  private static final int LONGEST_COMMENT = 0xffff;

  private JarSignature() {}

  /**
   * Who signed a zip file, if anyone.
   *
   * @param sha256 the whole file's, so that the answer is known to be of that content
   * @throws Refusal if it has been changed since
   */
  public static Publisher verify(Path jar, String sha256) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(jar.toFile(), "r")) {
      byte[] comment = commentOf(file);
      String text = new String(comment, ISO_8859_1);
      if (!text.contains(START) && !text.contains(END)) {
        return Publisher.NONE;
      }
      MessageDigest whole = Sha256.digest();
      byte[] body = hash(file, file.length() - comment.length, whole);
      Matcher parts = COMMENT.matcher(text);
      if (parts.matches() && HEX.formatHex(whole.digest(comment)).equals(sha256)) {
        byte[] key = HEX.parseHex(parts.group("key"));
        byte[] message = message(parts.group("claim").getBytes(ISO_8859_1), body);
        if (Ed25519.verifies(key, message, HEX.parseHex(parts.group("signature")))) {
          return PublisherKey.publisher(
              new String(parts.group("name").getBytes(ISO_8859_1), UTF_8), key);
        }
      }
      throw new Refusal(
          "It was changed after it was signed, so its signature no longer matches. Download it again.");
    }
  }

  /** Replaces a zip file's comment. The same jar and key always give the same bytes. */
  public static void write(Path jar, PublisherKey key) throws IOException {
    String claim =
        "%s 1\nPublisher: %s\nKey: %s\n"
            .formatted(START, key.publisher().name(), HEX.formatHex(key.publicKey()));
    int length = comment(claim, new byte[Ed25519.SIGNATURE_BYTES]).length;
    try (RandomAccessFile file = new RandomAccessFile(jar.toFile(), "rw")) {
      long start = file.length() - commentOf(file).length;
      file.setLength(start);
      file.seek(start - Short.BYTES);
      file.writeShort(Short.reverseBytes((short) length));
      byte[] body = hash(file, start, Sha256.digest());
      file.write(comment(claim, key.sign(message(claim.getBytes(UTF_8), body))));
      file.getFD().sync();
    }
  }

  private static byte[] comment(String claim, byte[] signature) {
    return (claim + "Signature: " + HEX.formatHex(signature) + "\n" + END + "\n").getBytes(UTF_8);
  }

  private static byte[] message(byte[] claim, byte[] bodyHash) {
    ByteArrayOutputStream message = new ByteArrayOutputStream();
    message.writeBytes(claim);
    message.writeBytes(bodyHash);
    return message.toByteArray();
  }

  /** All that follows the last record, whatever length the record gives it. */
  private static byte[] commentOf(RandomAccessFile file) throws IOException {
    // Most jars have no comment, and are spared the long read.
    for (int most : new int[] {LAST_RECORD_BYTES, LAST_RECORD_BYTES + LONGEST_COMMENT}) {
      byte[] tail = new byte[(int) Math.min(most, file.length())];
      file.seek(file.length() - tail.length);
      file.readFully(tail);
      int record =
          new String(tail, ISO_8859_1).lastIndexOf(LAST_RECORD, tail.length - LAST_RECORD_BYTES);
      if (record >= 0) {
        return Arrays.copyOfRange(tail, record + LAST_RECORD_BYTES, tail.length);
      }
    }
    throw new ZipException("it is not a zip file");
  }

  /** The SHA-256 of the first so many bytes, which {@code also} is given too. */
  private static byte[] hash(RandomAccessFile file, long length, MessageDigest also)
      throws IOException {
    MessageDigest digest = Sha256.digest();
    byte[] chunk = new byte[1 << 16];
    file.seek(0);
    for (long left = length; left > 0; left -= chunk.length) {
      int count = (int) Math.min(left, chunk.length);
      file.readFully(chunk, 0, count);
      digest.update(chunk, 0, count);
      also.update(chunk, 0, count);
    }
    return digest.digest();
  }
}
