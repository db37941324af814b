package dev.cartouche.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ValuesTest {
  private static final float[] TRIANGLE = {0, 0, 0, 1, 0, 0, 0, 1, 0};

  @Test
  void eachStepOfATransformActsInTheSpaceOfThoseBefore() {
    Vec3 moved = Transform.at(2, 0, 0).rotateY(Math.PI / 2).scale(3).apply(Vec3.of(1, 0, 0));

    assertThat(moved.minus(Vec3.of(2, 0, -3)).length()).isLessThan(1e-9);
  }

  @Property(seed = "1", tries = 200)
  void aColourSurvivesItsOwnChannels(@ForAll int argb) {
    Color color = Color.argb(argb);

    assertThat(Color.of(color.red(), color.green(), color.blue()).alpha(color.alpha()))
        .isEqualTo(color);
  }

  @Test
  void aCameraLookingStraightDownHasAnUp() {
    assertThat(Camera.orthographic(Vec3.of(0, 9, 0), Vec3.ZERO, 5).up())
        .isEqualTo(Vec3.of(0, 0, -1));
  }

  @Test
  void aMeshKeepsItsOwnCopy() {
    float[] positions = TRIANGLE.clone();
    Mesh mesh = Mesh.of(positions, TRIANGLE, new int[] {0, 1, 2});
    positions[3] = Float.NaN;

    assertThat(mesh.positions().get(3)).isEqualTo(1);
  }

  @Test
  void loudSamplesAreClippedNotWrapped() {
    Sound sound = Sound.of("loud", 8000, 1, new float[] {2, -2});

    assertThat(List.of(sound.samples().get(0), sound.samples().get(1)))
        .containsExactly((short) 32767, (short) -32767);
  }

  @Test
  void aMistakeIsNamedAtTheCall() {
    assertThatThrownBy(() -> Mesh.of(TRIANGLE, TRIANGLE, new int[] {0, 1, 3}))
        .hasMessage("A triangle names vertex 3, but the mesh has 3 vertices");
    assertThatThrownBy(() -> Transform.at(0, Double.NaN, 0)).hasMessageContaining("NaN");
    assertThatThrownBy(() -> Vec3.of(1e39, 0, 0)).hasMessageContaining("finite");
    assertThatThrownBy(() -> Image.of(2, 2, new int[3]))
        .hasMessage("The number of pixels must be 4, but is 3");
    assertThatThrownBy(() -> Camera.perspective(Vec3.ZERO, Vec3.ZERO, 40))
        .hasMessageContaining("eye to its target");
    assertThatThrownBy(() -> Region.button("two words", "", Rect.of(0, 0, 1, 1)))
        .hasMessageContaining("two words");
    assertThatThrownBy(() -> Path2D.of("ML", new float[2])).hasMessageContaining("must be 4");
  }
}
