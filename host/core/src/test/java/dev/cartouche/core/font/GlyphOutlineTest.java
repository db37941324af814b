package dev.cartouche.core.font;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GlyphOutlineTest {
  @ParameterizedTest
  @ValueSource(strings = {"400Regular", "500Medium", "600SemiBold", "700Bold"})
  void everyGlyphIsClosedAndFillsTheBoxThatTheFontStates(String weight) throws IOException {
    FontFile font;
    try (InputStream in = Typeface.class.getResourceAsStream("Fredoka_" + weight + ".ttf")) {
      font = new FontFile(ByteBuffer.wrap(in.readAllBytes()));
    }
    int composites = 0;
    for (int glyph = 1; glyph < font.glyphCount(); glyph++) {
      int start = font.description(glyph);
      float[] edges = new GlyphOutline(font, glyph, font.em() / 10).edges();
      if (start == font.description(glyph + 1)) {
        assertThat(edges).isEmpty();
        continue;
      }
      composites += font.bytes().getShort(start) < 0 ? 1 : 0;
      for (int axis = 0; axis < 2; axis++) {
        double least = Double.MAX_VALUE;
        double most = -Double.MAX_VALUE;
        double travelled = 0;
        double longest = 0;
        for (int at = axis; at < edges.length; at += 4) {
          least = Math.min(least, edges[at]);
          most = Math.max(most, edges[at]);
          travelled += edges[at + 2] - edges[at];
          longest = Math.max(longest, Math.abs(edges[at + 2] - edges[at]));
        }
        assertThat(travelled).isCloseTo(0, within(1e-3));
        assertThat(longest).isLessThan(1.001);
        // The stated box holds the control points too, which can lie a little outside the ink.
        assertThat(10 * least)
            .as("glyph %d", glyph)
            .isCloseTo(font.bytes().getShort(start + 2 + 2 * axis), within(15.0));
        assertThat(10 * most)
            .as("glyph %d", glyph)
            .isCloseTo(font.bytes().getShort(start + 6 + 2 * axis), within(15.0));
      }
    }
    assertThat(composites).isGreaterThan(50);
  }
}
