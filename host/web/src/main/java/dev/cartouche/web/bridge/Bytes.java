package dev.cartouche.web.bridge;

import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.typedarrays.Uint8Array;

/** Copies bytes between JavaScript and Java, which share no arrays. */
public final class Bytes {
  private Bytes() {}

  public static byte[] toJava(Uint8Array bytes) {
    return new Int8Array(bytes.getBuffer(), bytes.getByteOffset(), bytes.getLength())
        .copyToJavaArray();
  }

  /** The copy has a buffer of its own, which may be transferred. */
  public static Uint8Array toJs(byte[] bytes) {
    return new Uint8Array(Int8Array.copyFromJavaArray(bytes).getBuffer());
  }
}
