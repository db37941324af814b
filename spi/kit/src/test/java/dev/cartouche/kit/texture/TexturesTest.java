package dev.cartouche.kit.texture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cartouche.rig.Rig;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Material;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class TexturesTest {
  private static final List<ScalarField> TILING =
      List.of(Noise.of(1, 5, 9), Noise.fractal(2, 3, 3, 4), Wood.of(3, 3, 8, 0.5));

  @Property(seed = "1", tries = 200)
  void fieldsTileAndStayInRange(
      @ForAll @DoubleRange(min = -2, max = 2) double u,
      @ForAll @DoubleRange(min = 0.01, max = 0.99) double v) {
    for (ScalarField field : TILING) {
      assertThat(field.at(u, v))
          .isBetween(-1.0, 1.0)
          .isCloseTo(field.at(u + 1, v - 1), within(1e-6));
    }
  }

  @Test
  void noiseHasNoSeamAndFollowsItsSeed() {
    Noise noise = Noise.of(1, 8, 8);
    assertThat(noise.at(1 - 1e-6, 0.3)).isCloseTo(noise.at(1e-6, 0.3), within(1e-4));
    assertThat(noise.at(0.2, 0.3))
        .isEqualTo(Noise.of(1, 8, 8).at(0.2, 0.3))
        .isNotEqualTo(Noise.of(2, 8, 8).at(0.2, 0.3));
  }

  @Test
  void woodGrainRunsAlongU() {
    Wood wood = Wood.of(5, 2, 8, 0);
    double along = 0;
    double across = 0;
    for (int i = 0; i < 1000; i++) {
      double u = i * 0.618;
      double v = i / 1000.0;
      along += Math.abs(wood.at(u + 0.003, v) - wood.at(u, v));
      across += Math.abs(wood.at(u, v + 0.003) - wood.at(u, v));
    }
    assertThat(across).isGreaterThan(4 * along);
  }

  @Test
  void aBlendStopsAtItsTwoColors() {
    Image image = Textures.blend(2, (u, v) -> 9 * (v - 0.5), Color.BLACK, Color.WHITE);
    assertThat(image.pixels().get(1)).isEqualTo(Color.BLACK.argb());
    assertThat(image.pixels().get(2)).isEqualTo(Color.WHITE.argb());
  }

  @Test
  void aNormalLeansDownhill() {
    assertThat(Textures.normalMap(4, (u, v) -> 0.5, 1).pixels().get(5)).isEqualTo(0xff8080ff);
    assertThat(Textures.normalMap(4, (u, v) -> -u, 1).pixels().get(5)).isEqualTo(0xffda80da);
    assertThat(Textures.normalMap(4, (u, v) -> -v, 1).pixels().get(5)).isEqualTo(0xff80dada);
  }

  @Test
  void aBlendMadeInBandsIsTheSameAsOneMadeWhole() {
    Rig rig = new Rig();
    ScalarField slope = (u, v) -> (u + v) / 2;
    PendingTexture texture =
        new PendingTexture(rig.console(), 0, 300, 700, () -> slope, Color.BLACK);
    rig.pass(0);
    assertThat(texture.material(Color.WHITE).texture().orElseThrow().pixels())
        .isEqualTo(Textures.blend(300, 700, slope, Color.WHITE, Color.BLACK).pixels());
  }

  @Test
  void aPendingTextureIsAPlainShadeUntilItArrives() {
    Rig rig = new Rig();
    Image image = Textures.paint(1, (u, v) -> Color.WHITE);
    PendingTexture texture = new PendingTexture(rig.console(), 0.2, () -> image);
    assertThat(texture.material(Color.WHITE)).isEqualTo(Material.of(Color.rgb(0xcccccc)));

    rig.pass(0);

    assertThat(texture.material(Color.WHITE)).isEqualTo(Material.of(Color.WHITE).texture(image));
  }
}
