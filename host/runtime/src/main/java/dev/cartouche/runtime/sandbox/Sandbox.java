package dev.cartouche.runtime.sandbox;

import dev.cartouche.guest.modules.UnpackedCartridge;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.catalog.PrivateCopy;
import dev.cartouche.runtime.store.FileRefusal;
import dev.cartouche.runtime.store.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Decides whether a cartridge is sandboxed, without running any of it. Safe on any thread. */
public final class Sandbox {
  private Sandbox() {}

  /**
   * The first call for a build copies and checks it, which takes some tenths of a second.
   *
   * @throws FileRefusal if it cannot be copied
   */
  public static Verdict verdictOf(Jar jar, Folders folders) {
    try {
      return verdictOf(PrivateCopy.of(jar, folders));
    } catch (IOException e) {
      throw new FileRefusal("Could not copy " + jar.cartridge().id() + " to check it", e);
    }
  }

  /** The same for a private copy, which a sandboxed guest can then load if it passed. */
  public static Verdict verdictOf(Path copy) throws IOException {
    Path file = copy.resolve(UnpackedCartridge.CHECKED);
    Optional<Verdict> known = CheckedFile.read(file);
    if (known.isPresent()) {
      return known.get();
    }
    try (UnpackedCartridge cartridge = UnpackedCartridge.open(copy)) {
      Checker.Outcome outcome = Checker.check(cartridge, JdkList.SHIPPED);
      CheckedFile.write(file, outcome);
      return outcome.verdict();
    } catch (RuntimeException e) {
      throw new IOException("its modules are damaged", e);
    }
  }
}
