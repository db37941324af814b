package dev.cartouche.web.worker;

import dev.cartouche.web.bridge.Bytes;
import java.io.ByteArrayOutputStream;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Uint8Array;

/** Posts what was written to the page, at each flush. */
final class PageStream extends ByteArrayOutputStream {
  @Override
  public void flush() {
    post(Bytes.toJs(toByteArray()));
    reset();
  }

  @JSBody(params = "bytes", script = "postMessage(bytes, [bytes.buffer]);")
  private static native void post(Uint8Array bytes);
}
