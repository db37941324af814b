package dev.cartouche.kit.model;

import static dev.cartouche.kit.model.TestGlb.triangle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Transform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MaterialsTest {
  private static final String TEXTURED = "'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}";

  @Test
  void factorsBecomeTheHostsMaterial() {
    String json =
        """
        {'doubleSided':true,'alphaMode':'BLEND','emissiveFactor':[0.5,0.108,0],
         'pbrMetallicRoughness':{'baseColorFactor':[1,0.216,0,0.2],'roughnessFactor':0.25},
         'extensions':{'KHR_materials_emissive_strength':{'emissiveStrength':9},
          'KHR_materials_unlit':{},'KHR_materials_transmission':{'transmissionFactor':1},
          'KHR_materials_ior':{'ior':1.25}}}""";

    assertThat(drawn(triangle().material(json)))
        .isEqualTo(
            Material.of(Color.argb(0x33ff8000))
                .roughness(0.25)
                .metalness(1)
                .glow(Color.rgb(0xff8000))
                .doubleSided(true)
                .lit(false)
                .glass(1.25));
  }

  @ParameterizedTest
  @CsvSource({"OPAQUE, 255, 255", "MASK, 0, 255", "BLEND, 64, 192"})
  void theAlphaModeDecidesWhatATexturesOpacityMeans(String mode, int faint, int strong) {
    Image image =
        drawn(
                triangle()
                    .texture(0x40102030, 0xc0102030)
                    .material("{'alphaMode':'" + mode + "'," + TEXTURED + "}"))
            .texture()
            .orElseThrow();

    assertThat(image.pixels().get(0)).isEqualTo(faint << 24 | 0x102030);
    assertThat(image.pixels().get(1)).isEqualTo(strong << 24 | 0x102030);
  }

  @Test
  void aNormalMapIsScaledAndItsGreenTurnedOver() {
    Material material =
        drawn(triangle().texture(0xffc0c0e0).material("{'normalTexture':{'index':0,'scale':0.5}}"));

    assertThat(material.normalMap().orElseThrow().pixels().get(0)).isEqualTo(0xffa060e0);
  }

  @Test
  void whatCannotBeShownIsNamed() {
    TestGlb glb =
        triangle()
            .texture(0xff0080ff, 0xff008000)
            .material(
                "{'occlusionTexture':{'index':0},'pbrMetallicRoughness':{'metallicRoughnessTexture':{'index':0}}}")
            .with(
                "extensionsUsed",
                "['KHR_lights_punctual','KHR_materials_ior','KHR_materials_sheen']")
            .with("extensionsRequired", "['KHR_lights_punctual']")
            .with("cameras", "[{}]");

    assertThat(drawn(glb).metalness()).isEqualTo(0.5);
    assertThat(drawn(glb).roughnessMap()).isPresent();
    assertThat(glb.load().leftOut())
        .containsExactly(
            "KHR_lights_punctual",
            "KHR_materials_sheen",
            "cameras",
            "occlusion textures",
            "metalness textures");
    assertThat(TestGlb.leg().load().leftOut()).isEmpty();
  }

  @Test
  void pixelArtStaysSharp() {
    Image image =
        drawn(
                triangle()
                    .texture(0xff000000, 0xffffffff)
                    .with("textures", "[{'source':0,'sampler':0}]")
                    .with("samplers", "[{'magFilter':9728,'wrapS':33071}]")
                    .material("{" + TEXTURED + "}"))
            .texture()
            .orElseThrow();

    assertThat(image.pixels().get(255)).isEqualTo(0xff000000);
    assertThat(image.pixels().get(256)).isEqualTo(0xffffffff);
  }

  @Test
  void aTexturesOwnUvMapAndTransformAreUsed() {
    String transform = "{'offset':[0,1],'rotation':1.5707963,'scale':[0.5,2],'texCoord':1}";
    float[] uvs = new float[6];
    triangle()
        .texture(0)
        .material(
            "{'normalTexture':{'index':0,'extensions':{'KHR_texture_transform':"
                + transform
                + "}}}")
        .primitive(",'TEXCOORD_1':$uvs", ",'material':0")
        .load()
        .meshes()
        .get(0)
        .uvs()
        .get(uvs);

    assertThat(uvs).containsExactly(new float[] {0, 1, 0, 0.5f, 2, 1}, within(1e-5f));
  }

  @Test
  void materialsCanBeReplacedByNameOrAllChanged() {
    Model plain = TestGlb.leg().load();
    Material red = plain.material("skin").color(Color.rgb(0xff0000));
    Pose pose = plain.withMaterial("skin", red).animation("Go").at(1);

    assertThat(plain.materials()).containsExactly("skin");
    assertThat(Drawn.models(plain.rest()).get(0).material().color()).isEqualTo(Color.WHITE);
    assertThat(Drawn.by(scene -> pose.draw(scene, Transform.IDENTITY, each -> each.opacity(0.2))))
        .singleElement()
        .matches(model -> model.material().equals(red.opacity(0.2)));
  }

  private static Material drawn(TestGlb glb) {
    return Drawn.models(glb.load().rest()).get(0).material();
  }
}
