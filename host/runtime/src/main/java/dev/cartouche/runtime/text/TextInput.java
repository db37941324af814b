package dev.cartouche.runtime.text;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Reads text as editors save it: UTF-8, or UTF-16 with a byte order mark. */
public final class TextInput {
  private TextInput() {}

  /** Looks past the first byte only if it starts a mark, so a live pipe is never kept waiting. */
  public static BufferedReader open(InputStream stream) throws IOException {
    PushbackInputStream in = new PushbackInputStream(stream, 3);
    int first = in.read();
    Charset charset =
        first == 0xff || first == 0xfe ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
    if (first == 0xef) {
      byte[] rest = in.readNBytes(2);
      if (rest.length < 2 || rest[0] != (byte) 0xbb || rest[1] != (byte) 0xbf) {
        in.unread(rest);
        in.unread(first);
      }
    } else if (first >= 0) {
      in.unread(first);
    }
    return new BufferedReader(new InputStreamReader(in, charset));
  }
}
