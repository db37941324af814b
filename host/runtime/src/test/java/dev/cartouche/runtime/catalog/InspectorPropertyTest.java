package dev.cartouche.runtime.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.runtime.testing.TestJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterProperty;

class InspectorPropertyTest {
  private final Path file = Path.of("target", "damaged.jar");

  @AfterProperty
  void tidy() throws IOException {
    Files.deleteIfExists(file);
  }

  @Property(seed = "11", tries = 300)
  void aDamagedJarIsSoundOrHasAReasonAndNeverThrows(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    TestJar jar = TestJar.probe("game", "1.0.0");
    String victim = List.of("module-info.class", Manifest.PATH, "").get(random.nextInt(3));
    byte[] bytes = victim.isEmpty() ? jar.bytes() : jar.contentOf(victim);
    bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
    Files.write(file, victim.isEmpty() ? bytes : jar.file(victim, bytes).bytes());

    Jar found = Jar.inspect(file);

    assertThat(found.isSound() ? found.cartridge().id() + "." : found.problem())
        .endsWith(".")
        .doesNotContainPattern("\\p{Cc}");
  }
}
