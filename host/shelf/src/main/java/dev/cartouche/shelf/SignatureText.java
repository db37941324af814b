package dev.cartouche.shelf;

import dev.cartouche.core.host.Publisher;
import dev.cartouche.core.text.SafeText;

/** How a signed jar is described to the player. */
final class SignatureText {
  private SignatureText() {}

  /** The key comes before the name, so that a name cannot pass for it. */
  static String of(Publisher publisher) {
    return "Signed with the key "
        + publisher.fingerprint()
        + " by "
        + SafeText.quoted(publisher.name())
        + ", a name that is only a claim.";
  }
}
