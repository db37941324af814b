package dev.cartouche.acceptance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Playthrough.Outcome;
import dev.cartouche.core.wire.Input;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.sandbox.Sandbox;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.runtime.store.Trees;
import dev.cartouche.testkit.Player;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A cartridge that loads models with the kit, in the sandbox and in a browser. */
class ModelIT {
  /** A textured triangle on one joint, which turns a quarter about x in a second. */
  private static final String FLAP =
      """
      {"asset": {"version": "2.0"}, "buffers": [{"byteLength": %d}],
       "nodes": [{"mesh": 0, "skin": 0}, {"name": "h\\u00e9"}], "skins": [{"joints": [1]}],
       "meshes": [{"primitives": [{"material": 0,
         "attributes": {"POSITION": 0, "TEXCOORD_0": 1, "WEIGHTS_0": 2, "JOINTS_0": 3}}]}],
       "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "metallicFactor": 1e-1}}],
       "textures": [{"source": 0}], "images": [{"bufferView": 1, "mimeType": "image/png"}],
       "animations": [{"samplers": [{"input": 4, "output": 5}],
         "channels": [{"sampler": 0, "target": {"node": 1, "path": "rotation"}}]}],
       "bufferViews": [{"buffer": 0, "byteLength": 148}, {"buffer": 0, "byteOffset": 148, "byteLength": %d}],
       "accessors": [
         {"bufferView": 0, "count": 3, "type": "VEC3", "componentType": 5126},
         {"bufferView": 0, "byteOffset": 36, "count": 3, "type": "VEC2", "componentType": 5126},
         {"bufferView": 0, "byteOffset": 60, "count": 3, "type": "VEC4", "componentType": 5126},
         {"count": 3, "type": "VEC4", "componentType": 5121},
         {"bufferView": 0, "byteOffset": 108, "count": 2, "type": "SCALAR", "componentType": 5126},
         {"bufferView": 0, "byteOffset": 116, "count": 2, "type": "VEC4", "componentType": 5126}]}
      """;

  private static final float[][] NUMBERS = {
    {0, 0, 0, 1, 0, 0, 0, 1, 0},
    {0, 0, 1, 0, 0, 1},
    {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0},
    {0, 1},
    {0, 0, 0, 1, 0.7071068f, 0, 0, 0.7071068f}
  };

  @TempDir static Path folder;
  private static Path viewer;

  @BeforeAll
  static void build() throws IOException {
    viewer = Probe.writeViewer(folder);
  }

  @Test
  void itPlaysInTheSandbox() throws IOException {
    Folders folders = new Folders(folder.resolve("data"), List.of());
    assertThat(Sandbox.verdictOf(Jar.inspect(viewer), folders).breaches()).isEmpty();

    try (Player player = Player.start(viewer, folder.resolve("data"))) {
      player.drop(Files.write(folder.resolve("flap.glb"), flap()));
      String before = player.label("model");
      player.waitSeconds(0.5);

      assertThat(player.label("model")).matches("1000 \\d+ \\d+").isNotEqualTo(before);
    }
  }

  @Tag("soak")
  @Test
  void aBrowserPlaysTheSameAndOtherGamesDoNotCarryTheLoader() throws Exception {
    List<byte[]> files = new ArrayList<>(List.of(flap(), Arrays.copyOf(flap(), 500)));
    String more = System.getProperty("cartouche.models");
    for (Path file : more == null ? List.<Path>of() : Trees.children(Path.of(more))) {
      files.add(Files.readAllBytes(file));
    }
    Path template = Launch.ROOT.resolve("spi/template/target/cartouche-template.jar");
    try (Browser browser = Browser.chromium(folder, 200, 200);
        StaticHost host = new StaticHost();
        Playthrough jvm = new Playthrough(viewer, folder, 1, 0)) {
      for (byte[] file : files) {
        jvm.step(0, new Input.File("a.glb", file));
        jvm.step(20);
      }
      Path site = ExportedSite.of(folder, "site", viewer, template);
      List<Outcome> web = jvm.replayOn(new WorkerLink(browser, host.publish("/", site), "viewer"));

      assertThat(labels(web))
          .startsWith("1000 1000 0", "1000 866 500", "The model cannot be loaded: it is cut short")
          .isEqualTo(labels(jvm.outcomes));
      try (var served = Files.list(site)) {
        assertThat(
                served
                    .filter(file -> file.toString().endsWith(".bin"))
                    .filter(ModelIT::hasTheLoader))
            .singleElement()
            .matches(file -> site.relativize(file).toString().contains("viewer"));
      }
    }
  }

  private static boolean hasTheLoader(Path file) {
    try (InputStream pack = new GZIPInputStream(Files.newInputStream(file))) {
      return new String(pack.readAllBytes(), ISO_8859_1).contains("KHR_texture_transform");
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  private static List<String> labels(List<Outcome> outcomes) {
    return outcomes.stream()
        .map(step -> step.end().isEmpty() ? step.regions().all().get(0).label() : step.end())
        .toList();
  }

  private static byte[] flap() throws IOException {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB), "png", png);
    int length = (148 + png.size() + 3) & ~3;
    String text = FLAP.formatted(length, png.size());
    byte[] json = (text + " ".repeat(-text.length() & 3)).getBytes(UTF_8);
    ByteBuffer file = ByteBuffer.allocate(28 + json.length + length).order(ByteOrder.LITTLE_ENDIAN);
    file.put("glTF".getBytes(UTF_8)).putInt(2).putInt(file.capacity());
    file.putInt(json.length).put("JSON".getBytes(UTF_8)).put(json);
    file.putInt(length).put("BIN\0".getBytes(UTF_8));
    for (float[] numbers : NUMBERS) {
      for (float number : numbers) {
        file.putFloat(number);
      }
    }
    return file.put(png.toByteArray()).array();
  }
}
