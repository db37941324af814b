package dev.cartouche.web.patch;

import dev.cartouche.web.patch.Patches.Into;
import dev.cartouche.web.patch.Patches.Self;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;

@Into("java.io.ByteArrayOutputStream")
final class ByteStreamPatch {
  private ByteStreamPatch() {}

  public static void writeBytes(@Self ByteArrayOutputStream self, byte[] bytes) {
    self.write(bytes, 0, bytes.length);
  }

  public static String toString(@Self ByteArrayOutputStream self, Charset charset) {
    return new String(self.toByteArray(), charset);
  }
}
