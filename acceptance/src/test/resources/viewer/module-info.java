module viewer {
  requires dev.cartouche.kit;

  provides dev.cartouche.spi.Cartridge with
      viewer.Viewer;
}
