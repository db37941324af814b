package dev.cartouche.knot.view;

import dev.cartouche.kit.ui.GamePalette;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Preferences;
import java.util.List;
import java.util.stream.IntStream;

/** The game's colours, each of which a theme may replace. */
final class Palette extends GamePalette {
  private record Dye(String name, int rgb) {}

  private static final List<Dye> DYES =
      List.of(
          new Dye("coral", 0xff5a52),
          new Dye("blue", 0x2f8ff5),
          new Dye("yellow", 0xffc70f),
          new Dye("green", 0x25b350),
          new Dye("purple", 0x9558ec),
          new Dye("orange", 0xff7f0e),
          new Dye("pink", 0xff74bd),
          new Dye("teal", 0x10bfba),
          new Dye("lime", 0xa5dd24));

  Palette(Preferences preferences) {
    super("knot", preferences);
  }

  static String ropeName(int rope) {
    return DYES.get(rope % DYES.size()).name();
  }

  Color rope(int rope) {
    return named("rope." + ropeName(rope), DYES.get(rope % DYES.size()).rgb());
  }

  List<Color> ropes() {
    return IntStream.range(0, DYES.size()).mapToObj(this::rope).toList();
  }

  Color backdropTop() {
    return named("backdrop.top", 0xffb98f);
  }

  Color backdropBottom() {
    return named("backdrop.bottom", 0xfff5e2);
  }

  /** Clear by day. */
  Color stars() {
    return named("backdrop.stars", Color.CLEAR);
  }

  Color table() {
    return named("table", 0xb97a4e);
  }

  Color board() {
    return named("board", 0xf6d6a6);
  }

  Color rim() {
    return named("rim", 0xa56234);
  }

  Color post() {
    return named("peg.post", 0xfff4dc);
  }

  Color cap() {
    return named("peg.cap", 0x96582f);
  }

  Color target() {
    return named("ring.target", 0xffffff);
  }

  Color hint() {
    return named("ring.hint", 0xffe81a);
  }

  Color cursor() {
    return named("ring.cursor", 0x19e0ff);
  }
}
