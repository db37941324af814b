package dev.cartouche.desktop.render;

import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImageWrite;

/** The opaque pixels of a captured frame, which may be larger than an image can be. */
public final class Screenshot {
  private final int width;
  private final int height;
  private final int[] pixels;

  Screenshot(int width, int height, int[] pixels) {
    this.width = width;
    this.height = height;
    this.pixels = pixels;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** A read-only view: rows from the top, each pixel {@code 0xAARRGGBB}. */
  public IntBuffer pixels() {
    return IntBuffer.wrap(pixels).asReadOnlyBuffer();
  }

  public int argb(int x, int y) {
    return pixels[y * width + Objects.checkIndex(x, width)];
  }

  /** Writes a PNG, making its folder if need be. Any thread may call this. */
  public void savePng(Path file) throws IOException {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ByteBuffer rgb = memAlloc(3 * pixels.length);
    try (STBIWriteCallback sink =
        STBIWriteCallback.create(
            (context, data, size) -> {
              byte[] chunk = new byte[size];
              STBIWriteCallback.getData(data, size).get(chunk);
              png.writeBytes(chunk);
            })) {
      for (int pixel : pixels) {
        rgb.put((byte) (pixel >> 16)).put((byte) (pixel >> 8)).put((byte) pixel);
      }
      if (!STBImageWrite.stbi_write_png_to_func(sink, 0, width, height, 3, rgb.flip(), 3 * width)) {
        throw new IOException("There is not enough memory to encode " + file);
      }
    } finally {
      memFree(rgb.clear());
    }
    Path folder = file.toAbsolutePath().getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Files.write(file, png.toByteArray());
  }
}
