package dev.cartouche.core.frame;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Paint;
import dev.cartouche.spi.Path2D;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;

/** One call on the canvas, with the meaning that {@link dev.cartouche.spi.Canvas} gives it. */
public sealed interface Mark {
  Pen pen();

  /** A filled rounded box. */
  record Box(Pen pen, Rect box, double radius, Paint paint) implements Mark {
    public Box {
      radius = fitted(radius, box);
    }
  }

  /** A line just inside a rounded box. */
  record Border(Pen pen, Rect box, double radius, double width, Paint paint) implements Mark {
    public Border {
      radius = fitted(radius, box);
      width = length(width, "A border's width");
    }
  }

  /** A blurred rounded box. */
  record Shadow(Pen pen, Rect box, double radius, double blur, Color color) implements Mark {
    public Shadow {
      radius = fitted(radius, box);
      blur = length(blur, "A shadow's blur");
    }
  }

  /** A filled path. */
  record Fill(Pen pen, Path2D path, Paint paint) implements Mark {}

  /** A line along a path. */
  record Stroke(Pen pen, Path2D path, double width, Paint paint) implements Mark {
    public Stroke {
      width = length(width, "A stroke's width");
    }
  }

  /** An image over a rounded box. */
  record Picture(Pen pen, Image image, Rect box, double radius) implements Mark {
    public Picture {
      radius = fitted(radius, box);
    }
  }

  /** One line of text. */
  record Text(Pen pen, String text, double x, double y, TextStyle style) implements Mark {
    public Text {
      Numbers.finite("A text's coordinates", x, y);
    }
  }

  private static double fitted(double radius, Rect box) {
    return Math.min(length(radius, "A corner radius"), Math.min(box.width(), box.height()) / 2);
  }

  private static double length(double value, String what) {
    Numbers.finite(what, value);
    return Math.max(0, value);
  }
}
