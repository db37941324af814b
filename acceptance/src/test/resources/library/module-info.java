module library {
  requires dev.cartouche.spi;

  provides dev.cartouche.spi.Cartridge with
      library.Library;
}
