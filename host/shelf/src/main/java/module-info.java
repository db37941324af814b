import org.jspecify.annotations.NullMarked;

/** The host's own screens, written against the SPI like any game. */
@NullMarked
module dev.cartouche.shelf {
  requires transitive dev.cartouche.core;
  requires transitive dev.cartouche.kit;
  requires static org.jspecify;

  exports dev.cartouche.shelf;
}
