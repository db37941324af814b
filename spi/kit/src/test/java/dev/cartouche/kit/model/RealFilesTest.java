package dev.cartouche.kit.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cartouche.kit.scene.Box3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Other programs' files, from Debian's assimp-testmodels. Skipped where it is not installed. */
class RealFilesTest {
  private static final Path FOLDER = Path.of("/usr/share/assimp/models/glTF2");

  @Test
  void aTexturedBoxIsAUnitCube() throws IOException {
    Model box = load("BoxTextured-glTF-Binary/BoxTextured.glb");

    Drawn.assertNear(box.bounds().min(), -0.5, -0.5, -0.5);
    Drawn.assertNear(box.bounds().max(), 0.5, 0.5, 0.5);
    assertThat(Drawn.models(box.rest()).get(0).material().texture()).isPresent();
  }

  @Test
  void anEngineSharesMeshesAmongItsNodes() throws IOException {
    Model engine = load("2CylinderEngine-glTF-Binary/2CylinderEngine.glb");
    Box3 bounds = engine.bounds();

    assertThat(Drawn.models(engine.rest())).hasSize(115);
    assertThat(engine.meshes().stream().distinct()).hasSize(34);
    assertThat(bounds.max().x() - bounds.min().x()).isCloseTo(743.4, within(0.1));
  }

  @ParameterizedTest
  @CsvSource({
    "draco/2CylinderEngine.gltf, KHR_draco_mesh_compression",
    "BoxTextured-glTF-techniqueWebGL/BoxTextured.gltf, KHR_technique_webgl",
    "BoxTextured-glTF/BoxTextured.gltf, an external file",
    "glTF-Sample-Models/AnimatedMorphCube-glTF/AnimatedMorphCube.gltf, morph targets"
  })
  void whatIsNotSupportedIsNamed(String name, String feature) throws IOException {
    TestGlb container = new TestGlb();
    byte[] file = container.file(Files.readString(find(name)));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Model.load(container, file))
        .withMessageContaining(feature);
  }

  private static Model load(String name) throws IOException {
    return Model.load(new TestGlb(), Files.readAllBytes(find(name)));
  }

  private static Path find(String name) {
    assumeTrue(Files.isDirectory(FOLDER), "assimp-testmodels is not installed");
    return FOLDER.resolve(name);
  }
}
