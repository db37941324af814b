package dev.cartouche.runtime.catalog;

import dev.cartouche.guest.Guest;

/** Names this host on this Java, since another of either may judge the same jar differently. */
public final class HostBuild {
  public static final String NAME = name();

  private HostBuild() {}

  private static String name() {
    FileStamp build = FileStamp.of(Guest.locationOf(HostBuild.class));
    return System.getProperty("java.home")
        + " "
        + System.getProperty("java.vm.version")
        + " "
        + (build == null ? 0 : build.changed());
  }
}
