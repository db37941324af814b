import java.awt.Image;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import javax.imageio.ImageIO;

/**
 * Remakes cover.png from a close shot of the title's board. From the repository's root: {@code java
 * cartridge-knot/art/MakeCover.java}.
 */
public final class MakeCover {
  private static final Path COVER = Path.of("cartridge-knot/src/main/resources/cover.png");

  public static void main(String[] arguments) throws IOException, InterruptedException {
    System.setProperty("java.awt.headless", "true");
    Path scratch = Files.createTempDirectory("knot-cover");
    try {
      BufferedImage board = shoot(scratch).getSubimage(0, 395, 1600, 1200);
      BufferedImage cover = new BufferedImage(800, 600, BufferedImage.TYPE_INT_RGB);
      cover
          .getGraphics()
          .drawImage(board.getScaledInstance(800, 600, Image.SCALE_SMOOTH), 0, 0, null);
      ImageIO.write(cover, "png", COVER.toFile());
    } finally {
      try (var files = Files.walk(scratch)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
  }

  /** The title, at a moment when an end is in the air. */
  private static BufferedImage shoot(Path scratch) throws IOException, InterruptedException {
    Path shot = scratch.resolve("title.png");
    Path script = Files.writeString(scratch.resolve("script"), "wait 1.8\nshot " + shot + "\n");
    boolean windows = System.getProperty("os.name").startsWith("Windows");
    Process run =
        new ProcessBuilder(
                windows ? "cartouche.cmd" : "./cartouche",
                "run",
                "knot",
                "--size=1600x1880",
                "--quality=high",
                "--data=" + scratch,
                "--script=" + script)
            .inheritIO()
            .start();
    if (run.waitFor() != 0) {
      throw new IOException("The game could not be photographed");
    }
    return ImageIO.read(shot.toFile());
  }
}
