module frozen {
  requires dev.cartouche.spi;

  provides dev.cartouche.spi.Cartridge with
      frozen.Frozen;
}
