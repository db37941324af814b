module trespasser {
  requires dev.cartouche.spi;
  requires java.desktop;

  provides dev.cartouche.spi.Cartridge with
      trespasser.Trespasser;
}
