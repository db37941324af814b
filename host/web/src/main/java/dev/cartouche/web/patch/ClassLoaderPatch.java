package dev.cartouche.web.patch;

import dev.cartouche.web.bridge.ProgramFiles;
import dev.cartouche.web.patch.Patches.Into;
import dev.cartouche.web.patch.Patches.Self;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** {@link Class#getResourceAsStream} comes here too. */
@Into("java.lang.ClassLoader")
final class ClassLoaderPatch {
  private ClassLoaderPatch() {}

  public static @Nullable InputStream getResourceAsStream(@Self ClassLoader self, String name) {
    return ProgramFiles.open(name);
  }
}
