module dev.cartouche.template {
  requires dev.cartouche.kit;

  provides dev.cartouche.spi.Cartridge with
      dev.cartouche.template.Tiles;
}
