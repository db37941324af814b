package dev.cartouche.core.media;

/** What every platform's image decoder accepts, and how it refuses the rest. */
public final class ImageFiles {
  private static final int LONGEST_SIDE = 4096;
  private static final int LARGEST_SQUARE = 2560;

  private ImageFiles() {}

  /** Either {@code png} or {@code jpeg}. */
  public static String formatOf(byte[] file) {
    if (file.length > 8 && file[1] == 'P' && file[2] == 'N' && file[3] == 'G') {
      return "png";
    }
    if (file.length > 8 && file[0] == (byte) 0xff && file[1] == (byte) 0xd8) {
      return "jpeg";
    }
    throw new IllegalArgumentException("The file is not a PNG or JPEG image");
  }

  /** Call it before decoding, since a tiny file can claim gigabytes of pixels. */
  public static void checkSize(int width, int height) {
    if (Math.max(width, height) > LONGEST_SIDE
        || width * height > LARGEST_SQUARE * LARGEST_SQUARE) {
      throw new IllegalArgumentException(
          "An image may be "
              + LONGEST_SIDE
              + " pixels a side and "
              + LARGEST_SQUARE
              + " squared in all, but is "
              + width
              + "x"
              + height);
    }
  }

  public static IllegalArgumentException damaged(Exception cause) {
    return new IllegalArgumentException("The image is damaged: " + cause.getMessage());
  }
}
