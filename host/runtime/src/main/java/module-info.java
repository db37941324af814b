import org.jspecify.annotations.NullMarked;

/** The host without its devices: catalogue, running games, saves, settings and scripts. */
@NullMarked
module dev.cartouche.runtime {
  requires transitive dev.cartouche.guest;
  requires com.fasterxml.jackson.core;
  requires static org.jspecify;

  exports dev.cartouche.runtime;
}
