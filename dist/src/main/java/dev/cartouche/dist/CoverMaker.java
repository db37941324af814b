package dev.cartouche.dist;

import java.awt.Image;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * Remakes a game's cover.png from its own rendering. Run this source file from the repository's
 * root, with the game's id. The file {@code cartridge-ID/art/cover.properties} gives the {@code
 * options} to run the game with, the {@code script} that leads up to the shot, and the {@code crop}
 * as left, top and width.
 */
public final class CoverMaker {
  private CoverMaker() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    if (arguments.length != 1) {
      System.err.println("Usage: java CoverMaker.java ID");
      System.exit(2);
    }
    System.setProperty("java.awt.headless", "true");
    Path module = Path.of("cartridge-" + arguments[0]);
    Properties recipe = new Properties();
    try (Reader reader = Files.newBufferedReader(module.resolve("art/cover.properties"))) {
      recipe.load(reader);
    }
    int[] crop =
        Stream.of(recipe.getProperty("crop").split(" ")).mapToInt(Integer::parseInt).toArray();
    Path scratch = Files.createTempDirectory("cover");
    try {
      BufferedImage part =
          shoot(arguments[0], recipe, scratch)
              .getSubimage(crop[0], crop[1], crop[2], crop[2] * 3 / 4);
      BufferedImage cover = new BufferedImage(800, 600, BufferedImage.TYPE_INT_RGB);
      cover
          .getGraphics()
          .drawImage(part.getScaledInstance(800, 600, Image.SCALE_SMOOTH), 0, 0, null);
      ImageIO.write(cover, "png", module.resolve("src/main/resources/cover.png").toFile());
    } finally {
      try (var files = Files.walk(scratch)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
  }

  private static BufferedImage shoot(String id, Properties recipe, Path scratch)
      throws IOException, InterruptedException {
    Path shot = scratch.resolve("shot.png");
    Path script =
        Files.writeString(
            scratch.resolve("script"), recipe.getProperty("script") + "\nshot " + shot + "\n");
    String launcher =
        System.getProperty("os.name").startsWith("Windows") ? "cartouche.cmd" : "./cartouche";
    List<String> command =
        new ArrayList<>(
            List.of(
                launcher, "run", id, "--quality=high", "--data=" + scratch, "--script=" + script));
    command.addAll(List.of(recipe.getProperty("options").split(" ")));
    if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
      throw new IOException("The game could not be photographed");
    }
    return ImageIO.read(shot.toFile());
  }
}
