package dev.cartouche.web.patch;

import dev.cartouche.web.patch.Patches.Into;
import dev.cartouche.web.patch.Patches.Self;

/** Any object may be printed, so naming its class would put every class's name in the download. */
@Into("java.lang.Object")
final class ObjectPatch {
  private ObjectPatch() {}

  public static String toString(@Self Object self) {
    return "Object@" + Integer.toHexString(self.hashCode());
  }
}
