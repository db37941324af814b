module echo {
  requires dev.cartouche.spi;

  provides dev.cartouche.spi.Cartridge with
      echo.Echo;
}
