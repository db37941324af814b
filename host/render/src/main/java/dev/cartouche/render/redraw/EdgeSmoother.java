package dev.cartouche.render.redraw;

/**
 * Morphological antialiasing: it finds each stair in a picture, and shades it as the slanted line
 * it came from would have. Where OpenGL itself runs on the processor, this costs a fraction of
 * multisampling or of a shader that does the same, since it can skip what is not an edge.
 */
final class EdgeSmoother {
  /** A longer stair is shaded only near its ends. */
  private static final int LONGEST_STAIR = 28;

  /** How far away a pixel can still change the result. */
  static final int REACH = LONGEST_STAIR + 3;

  /** The least squared distance between two colours that is an edge. */
  private static final int CONTRAST = 1100;

  // These compare all three channels at once: a byte of one quartered colour, less another's, plus
  // LEVEL and SLACK, stays from 0x40 to 0x47 while the two differ by under 16.
  private static final int LEVEL = 0x404040;
  private static final int SLACK = 0x040404;
  private static final int HIGH_BITS = 0xf8f8f8;

  /** One for each side that a pixel can take colour from. */
  private final PendingBlends[] sides = {
    new PendingBlends(), new PendingBlends(), new PendingBlends(), new PendingBlends()
  };

  private int[] source = {};
  private int width;
  private int height;

  /**
   * Smooths rows of {@code 0xAARRGGBB} in place. Pixels that are not opaque are left as they are.
   */
  void smooth(int[] pixels, int columns, int rows) {
    source = pixels;
    width = columns;
    height = rows;
    int[] resumeAt = new int[width];
    for (int y = 0; y < height; y++) {
      scan(y, resumeAt);
    }
    // Two stairs can shade one pixel. The order they were found in depends on where the rows were
    // cut from the picture, so it must not be the order they are mixed in.
    for (PendingBlends side : sides) {
      side.applyTo(pixels);
    }
  }

  /** Starts on each stair in a row that an earlier pixel's stair did not take in. */
  private void scan(int y, int[] columnResumesAt) {
    int row = y * width;
    int above = y + 1 < height ? width : 0;
    int rowResumesAt = 0;
    int last = row + width - 1;
    for (int at = skipFlat(source, row, last, above);
        at <= last;
        at = skipFlat(source, at + 1, last, above)) {
      int x = at - row;
      if (x >= rowResumesAt && isEdge(source[at], source[at + above])) {
        rowResumesAt = x + stair(at, 1, width, x, width, y, height);
      }
      if (y >= columnResumesAt[x] && at < last && isEdge(source[at], source[at + 1])) {
        columnResumesAt[x] = y + stair(at, width, 1, y, height, x, width);
      }
    }
  }

  /**
   * The first pixel that differs from the next or the one above; most of the time is spent here.
   */
  private static int skipFlat(int[] pixels, int from, int last, int above) {
    int at = from;
    int next = at < last ? quartered(pixels[at]) : 0;
    for (; at < last; at++) {
      int raised = next + LEVEL + SLACK;
      next = quartered(pixels[at + 1]);
      int across = (raised - next) ^ LEVEL;
      int up = (raised - quartered(pixels[at + above])) ^ LEVEL;
      if (((across | up) & HIGH_BITS) != 0) {
        break;
      }
    }
    return at;
  }

  /**
   * Shades both ends of the edge that starts between a pixel and the one across from it, and
   * returns its length.
   */
  private int stair(int start, int along, int across, int place, int places, int lane, int lanes) {
    int length = 1;
    for (int at = start + along; place + length < places; at += along, length++) {
      // Across a line one pixel thick, the edge goes on but its sides change places.
      if (!isEdge(source[at], source[at + across])
          || agreement(
                  source[at], source[at + across], source[at - along], source[at - along + across])
              < 0) {
        break;
      }
    }
    if (lane > 0 && lane + 2 < lanes) {
      if (place > 0) {
        shadeEnd(start, along, across, length);
      }
      if (place + length < places) {
        shadeEnd(start + (length - 1) * along, -along, across, length);
      }
    }
    return length;
  }

  private void shadeEnd(int end, int inward, int across, int length) {
    if (givesWay(end, end + across, inward, length)) {
      taper(end, across, inward, length);
    }
    if (givesWay(end + across, end, inward, length)) {
      taper(end + across, -across, inward, length);
    }
  }

  /** Whether, just past a stair's end, one side's lane has taken the other side's colour. */
  private boolean givesWay(int own, int other, int inward, int length) {
    int mine = source[own];
    int theirs = source[other];
    int past = source[own - inward];
    if (!nearer(past, theirs, mine)) {
      return false;
    }
    // If the next lane has too, this is a true corner, and should stay square.
    int farther = source[2 * own - other - inward];
    int behind = source[2 * own - other];
    return length <= 2 || !nearer(farther, theirs, mine) || nearer(behind, theirs, mine);
  }

  private void taper(int end, int across, int inward, int length) {
    PendingBlends side = sides[across < -1 ? 0 : across < 0 ? 1 : across == 1 ? 2 : 3];
    int span = Math.min(length, LONGEST_STAIR);
    for (int i = 0; 2 * i < span; i++) {
      int at = end + i * inward;
      // The part of the pixel, in 256ths, under a line that falls from a half to nothing.
      int share = 2 * i + 1 == span ? 36 / span : 128 - (256 * i + 128) / span;
      side.add(at, source[at + across], share);
    }
  }

  private static boolean isEdge(int a, int b) {
    int red = (a >> 16 & 0xff) - (b >> 16 & 0xff);
    int green = (a >> 8 & 0xff) - (b >> 8 & 0xff);
    int blue = (a & 0xff) - (b & 0xff);
    return red * red + green * green + blue * blue >= CONTRAST && (a & b) >>> 24 == 0xff;
  }

  private static int quartered(int argb) {
    return argb >> 2 & 0x3f3f3f;
  }

  /** The dot product of the change from one colour to another with that of a second pair. */
  private static int agreement(int from, int to, int otherFrom, int otherTo) {
    return ((to >> 16 & 0xff) - (from >> 16 & 0xff))
            * ((otherTo >> 16 & 0xff) - (otherFrom >> 16 & 0xff))
        + ((to >> 8 & 0xff) - (from >> 8 & 0xff))
            * ((otherTo >> 8 & 0xff) - (otherFrom >> 8 & 0xff))
        + ((to & 0xff) - (from & 0xff)) * ((otherTo & 0xff) - (otherFrom & 0xff));
  }

  private static boolean nearer(int color, int first, int second) {
    int middle = (first >> 1 & 0x7f7f7f) + (second >> 1 & 0x7f7f7f);
    return agreement(middle, color, second, first) > 0;
  }
}
