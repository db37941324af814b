package dev.cartouche.runtime.library;

import dev.cartouche.core.host.Access;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.sandbox.Sandbox;
import java.util.ArrayList;
import java.util.List;

/**
 * What to tell the player of the jars just installed.
 *
 * @param sentences one for each jar, with its access
 * @param warns whether {@link Library#RIGHTS} is to be said now
 */
public record AccessReport(List<String> sentences, boolean warns) {
  /** Checks each jar, which can take some tenths of a second. */
  public static AccessReport of(List<Jar> installed, Library library) {
    List<String> sentences = new ArrayList<>();
    boolean anyFull = false;
    for (Jar jar : installed) {
      String name = SafeText.line(jar.cartridge().name(), 80);
      new Permissions(library, sentences::add).endTrustInKeyIfSandboxed(jar);
      try {
        Access access = Sandbox.verdictOf(jar, library.folders()).access();
        anyFull |= !access.isSandboxed();
        sentences.add(
            name
                + (access.isSandboxed()
                    ? " is sandboxed."
                    : " needs full access: it can reach " + access.inWords() + "."));
      } catch (Refusal refusal) {
        sentences.add(name + " will be checked before it starts. " + refusal.getMessage());
      }
    }
    return new AccessReport(sentences, anyFull && library.takeWarning());
  }

  /** All of it, for the window. */
  public String asNotice() {
    return String.join(" ", sentences) + (warns ? " " + Library.RIGHTS : "");
  }
}
