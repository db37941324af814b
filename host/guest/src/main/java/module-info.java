import org.jspecify.annotations.NullMarked;

/** Runs one cartridge in its own process. Cartridges cannot see it: it exports only to the host. */
@NullMarked
module dev.cartouche.guest {
  requires transitive dev.cartouche.core;
  requires java.desktop;
  requires java.logging;
  requires jorbis;
  requires static org.jspecify;

  uses dev.cartouche.spi.Cartridge;
  uses java.util.spi.ToolProvider;

  exports dev.cartouche.guest to
      dev.cartouche.runtime;
  exports dev.cartouche.guest.jobs to
      dev.cartouche.runtime;
  exports dev.cartouche.guest.modules to
      dev.cartouche.runtime;
  exports dev.cartouche.guest.warmup to
      dev.cartouche.desktop;
}
