import org.jspecify.annotations.NullMarked;

/** Knot Master 3D. It exports nothing: the host reaches it only as a service. */
@NullMarked
module dev.cartouche.knot {
  requires dev.cartouche.kit;
  requires dev.cartouche.spi;
  requires static org.jspecify;

  provides dev.cartouche.spi.Cartridge with
      dev.cartouche.knot.KnotCartridge;
}
