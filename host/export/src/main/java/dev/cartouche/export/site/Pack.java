package dev.cartouche.export.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cartouche.runtime.text.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/**
 * Files as one download: the gzip of a line of JSON, {@code [["name", length], ...]}, and then
 * their bytes. The page opens it itself, so a host need not compress anything.
 */
final class Pack {
  private Pack() {}

  static byte[] of(Map<String, byte[]> files) {
    Map<String, byte[]> sorted = new TreeMap<>(files);
    List<List<Object>> index =
        sorted.entrySet().stream()
            .map(file -> List.<Object>of(file.getKey(), file.getValue().length))
            .toList();
    ByteArrayOutputStream pack = new ByteArrayOutputStream();
    try (OutputStream out = new SmallestGzip(pack)) {
      out.write((Json.line(index) + "\n").getBytes(UTF_8));
      for (byte[] content : sorted.values()) {
        out.write(content);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return pack.toByteArray();
  }

  private static final class SmallestGzip extends GZIPOutputStream {
    SmallestGzip(OutputStream out) throws IOException {
      super(out);
      def.setLevel(Deflater.BEST_COMPRESSION);
    }
  }
}
