import org.jspecify.annotations.NullMarked;

/** Plays a cartridge jar from a test, on the real runtime and without a window. */
@NullMarked
module dev.cartouche.testkit {
  requires transitive dev.cartouche.spi;
  requires dev.cartouche.runtime;
  requires java.logging;
  requires static org.jspecify;

  exports dev.cartouche.testkit;
}
