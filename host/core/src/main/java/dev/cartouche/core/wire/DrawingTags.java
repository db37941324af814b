package dev.cartouche.core.wire;

import java.util.List;

/** The choices inside a drawing on the wire. */
final class DrawingTags {
  enum BackdropKind {
    NONE,
    FADE,
    WALLPAPER
  }

  enum MarkKind {
    BOX,
    BORDER,
    SHADOW,
    FILL,
    STROKE,
    PICTURE,
    TEXT
  }

  enum PaintKind {
    COLOR,
    LINEAR,
    RADIAL
  }

  static final List<BackdropKind> BACKDROPS = List.of(BackdropKind.values());
  static final List<MarkKind> MARKS = List.of(MarkKind.values());
  static final List<PaintKind> PAINTS = List.of(PaintKind.values());

  private DrawingTags() {}
}
