import org.jspecify.annotations.NullMarked;

/** 3D Voxel Nonogram. It exports nothing: the host reaches it only as two services. */
@NullMarked
module dev.cartouche.nonogram {
  requires dev.cartouche.kit;
  requires dev.cartouche.spi;
  requires io.github.xstream.mxparser;
  requires kxml2.min;
  requires static org.jspecify;

  provides dev.cartouche.spi.Cartridge with
      dev.cartouche.nonogram.NonogramCartridge;
  provides java.util.spi.ToolProvider with
      dev.cartouche.nonogram.tool.NonogramTool;
}
