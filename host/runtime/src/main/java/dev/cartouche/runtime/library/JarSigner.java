package dev.cartouche.runtime.library;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.signing.JarSignature;
import dev.cartouche.runtime.signing.PublisherKey;
import dev.cartouche.runtime.store.DurableFile;
import dev.cartouche.runtime.store.FileRefusal;
import dev.cartouche.runtime.store.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Signs a cartridge where it lies, whole or not at all. */
public final class JarSigner {
  private JarSigner() {}

  /**
   * Replaces any earlier signature, even one that no longer matches.
   *
   * @throws Refusal if the signed jar could not be played
   */
  public static void sign(Jar jar, PublisherKey key) {
    if (jar.manifest() == null) {
      throw unsigned(jar, jar.problem());
    }
    try {
      Path real = jar.file().toRealPath();
      Path draft = real.resolveSibling(JarCopier.draftName());
      try {
        Files.copy(real, draft, StandardCopyOption.COPY_ATTRIBUTES);
        JarSignature.write(draft, key);
        Jar signed = Jar.inspect(draft);
        if (!signed.isSound()) {
          throw unsigned(jar, signed.problem());
        }
        DurableFile.rename(draft, real);
      } finally {
        Trees.delete(draft);
      }
    } catch (IOException e) {
      throw new FileRefusal("Could not sign " + jar.file(), e);
    }
  }

  private static Refusal unsigned(Jar jar, String why) {
    return new Refusal(jar.fileName() + " was not signed. " + why);
  }
}
