package dev.cartouche.nonogram.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;

/**
 * Decodes a small PNG of any colour type and depth. ImageIO needs java.desktop, and PNG libraries
 * reach for files; a cartridge that also runs in a browser can have neither.
 */
final class PngDecoder {
  static final String SIGNATURE = "\u0089PNG\r\n\u001A\n";

  /** The pixels that one sweep over an interlaced picture holds. */
  private record Pass(int left, int top, int across, int down) {}

  private static final List<Pass> WHOLE = List.of(new Pass(0, 0, 1, 1));
  private static final List<Pass> ADAM7 =
      List.of(
          new Pass(0, 0, 8, 8),
          new Pass(4, 0, 8, 8),
          new Pass(0, 4, 4, 8),
          new Pass(2, 0, 4, 4),
          new Pass(0, 2, 2, 4),
          new Pass(1, 0, 2, 2),
          new Pass(0, 1, 1, 2));
  private static final int HEADER_BYTES = 13;
  private static final int INDEXED = 3;

  private final Bitmap bitmap;
  private final int depth;
  private final int type;
  private final int channels;
  private final List<Pass> passes;
  private final byte[] palette;
  private final byte[] transparency;

  private PngDecoder(String file, Map<String, ByteArrayOutputStream> chunks)
      throws IOException, PuzzleFileException {
    ByteBuffer header = ByteBuffer.wrap(content(chunks, "IHDR"));
    check(header.limit() == HEADER_BYTES);
    bitmap = new Bitmap(file, header.getInt(0) & 0xFFFFFFFFL, header.getInt(4) & 0xFFFFFFFFL);
    depth = header.get(8);
    type = header.get(9);
    channels =
        switch (type) {
          case 0, INDEXED -> 1;
          case 4 -> 2;
          case 2 -> 3;
          case 6 -> 4;
          default -> throw new IOException();
        };
    check(Integer.bitCount(depth) == 1 && depth <= 16 && (depth >= 8 || channels == 1));
    check(header.getShort(10) == 0 && (header.get(12) & ~1) == 0);
    passes = header.get(12) == 0 ? WHOLE : ADAM7;
    palette = content(chunks, "PLTE");
    transparency = content(chunks, "tRNS");
  }

  static Bitmap decode(String file, byte[] bytes) throws PuzzleFileException {
    try {
      Map<String, ByteArrayOutputStream> chunks = chunks(bytes);
      var decoder = new PngDecoder(file, chunks);
      try (var in = new InflaterInputStream(new ByteArrayInputStream(content(chunks, "IDAT")))) {
        for (Pass pass : decoder.passes) {
          decoder.read(pass, in);
        }
      }
      return decoder.bitmap;
    } catch (IOException e) {
      throw new PuzzleFileException(file, "the PNG picture is damaged or cut short");
    }
  }

  /** The content of each kind of chunk, joined. */
  private static Map<String, ByteArrayOutputStream> chunks(byte[] bytes) throws IOException {
    Map<String, ByteArrayOutputStream> chunks = new HashMap<>();
    ByteBuffer file = ByteBuffer.wrap(bytes);
    for (int at = SIGNATURE.length(); !chunks.containsKey("IEND"); ) {
      check(bytes.length - at >= 12);
      int length = file.getInt(at);
      check(length >= 0 && length <= bytes.length - at - 12);
      var crc = new CRC32();
      crc.update(bytes, at + 4, length + 4);
      check((int) crc.getValue() == file.getInt(at + 8 + length));
      chunks
          .computeIfAbsent(
              new String(bytes, at + 4, 4, ISO_8859_1), kind -> new ByteArrayOutputStream())
          .write(bytes, at + 8, length);
      at += length + 12;
    }
    return chunks;
  }

  private static byte[] content(Map<String, ByteArrayOutputStream> chunks, String kind) {
    return chunks.getOrDefault(kind, new ByteArrayOutputStream()).toByteArray();
  }

  private void read(Pass pass, InputStream in) throws IOException {
    int count = (bitmap.width - pass.left() + pass.across() - 1) / pass.across();
    byte[] above = new byte[(count * channels * depth + 7) / 8];
    for (int row = pass.top(); count > 0 && row < bitmap.height; row += pass.down()) {
      int filter = in.read();
      byte[] line = in.readNBytes(above.length);
      check(line.length == above.length);
      unfilter(filter, line, above);
      for (int i = 0; i < count; i++) {
        bitmap.set(row, pass.left() + i * pass.across(), pixel(line, i * channels));
      }
      above = line;
    }
  }

  private void unfilter(int filter, byte[] line, byte[] above) throws IOException {
    int step = Math.max(1, channels * depth / 8);
    for (int i = 0; i < line.length; i++) {
      int left = i < step ? 0 : line[i - step] & 0xFF;
      int up = above[i] & 0xFF;
      int predicted =
          switch (filter) {
            case 0 -> 0;
            case 1 -> left;
            case 2 -> up;
            case 3 -> (left + up) / 2;
            case 4 -> paeth(left, up, i < step ? 0 : above[i - step] & 0xFF);
            default -> throw new IOException();
          };
      line[i] = (byte) (line[i] + predicted);
    }
  }

  private static int paeth(int left, int up, int corner) {
    int fromLeft = Math.abs(up - corner);
    int fromUp = Math.abs(left - corner);
    int fromCorner = Math.abs(left + up - 2 * corner);
    if (fromLeft <= fromUp && fromLeft <= fromCorner) {
      return left;
    }
    return fromUp <= fromCorner ? up : corner;
  }

  /** The pixel whose samples start at {@code first}. One that is under half opaque is clear. */
  private int pixel(byte[] line, int first) throws IOException {
    if (type == INDEXED) {
      int index = sample(line, first, depth);
      check(3 * index + 3 <= palette.length);
      return index < transparency.length && sample(transparency, index, 8) < 128
          ? Bitmap.CLEAR
          : opaque(palette, 3 * index, 3, 8);
    }
    boolean hasAlpha = channels % 2 == 0;
    int colors = hasAlpha ? channels - 1 : channels;
    // Without an alpha channel, the file may name one colour that is clear.
    boolean named = !hasAlpha && transparency.length == 2 * colors;
    for (int i = 0; named && i < colors; i++) {
      named = sample(line, first + i, depth) == sample(transparency, i, 16);
    }
    return named || (hasAlpha && level(line, first + colors, depth) < 128)
        ? Bitmap.CLEAR
        : opaque(line, first, colors, depth);
  }

  private static int opaque(byte[] samples, int first, int colors, int depth) {
    int argb = 0xFF;
    for (int i = 0; i < 3; i++) {
      argb = (argb << 8) | level(samples, first + i % colors, depth);
    }
    return argb;
  }

  /** A sample, scaled to run from 0 to 255. */
  private static int level(byte[] samples, int index, int depth) {
    return sample(samples, index, depth) * 255 / ((1 << depth) - 1);
  }

  private static int sample(byte[] samples, int index, int depth) {
    if (depth == 16) {
      return ((samples[2 * index] & 0xFF) << 8) | (samples[2 * index + 1] & 0xFF);
    }
    int bit = index * depth;
    return (samples[bit / 8] >> (8 - depth - bit % 8)) & ((1 << depth) - 1);
  }

  private static void check(boolean sound) throws IOException {
    if (!sound) {
      throw new IOException();
    }
  }
}
