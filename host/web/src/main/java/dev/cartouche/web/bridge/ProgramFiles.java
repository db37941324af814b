package dev.cartouche.web.bridge;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Uint8Array;

/**
 * The files that were fetched with the program, since Java cannot wait for the network; and the
 * fallback typefaces, which the JavaScript fetches when they are asked for.
 */
public final class ProgramFiles {
  private ProgramFiles() {}

  /** Opens a file by its class-path name with no leading slash; null if there is none. */
  public static @Nullable InputStream open(String name) {
    Uint8Array file = find(name);
    return file == null ? null : new ByteArrayInputStream(Bytes.toJava(file));
  }

  @JSBody(params = "name", script = "return globalThis.cartoucheFiles.get(name) || null;")
  private static native @Nullable Uint8Array find(String name);
}
