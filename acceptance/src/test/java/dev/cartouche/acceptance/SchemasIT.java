package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.cartouche.core.settings.Theme;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.runtime.text.Json;
import dev.cartouche.runtime.theme.Themes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The published schemas accept what ships, and agree with the host's reader and the kit. */
class SchemasIT {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "theme, themes/cosy.json",
    "theme, themes/midnight.json",
    "theme, themes/high-contrast.json",
    "cartridge, cartridge-knot/target/classes/META-INF/cartridge.json",
    "cartridge, cartridge-sort/target/classes/META-INF/cartridge.json",
    "cartridge, cartridge-nonogram/target/classes/META-INF/cartridge.json",
    "cartridge, cartridge-words/target/classes/META-INF/cartridge.json"
  })
  void aShippedFileIsValid(String schema, String file) throws IOException {
    String text = Files.readString(Launch.ROOT.resolve(file));
    assertThat(schema(schema).validate(text, InputFormat.JSON)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          theme     | {"palette": {"ink": "#12345"}}
          theme     | {"colors": {"knot": {"board": 7}}}
          theme     | {"pallete": {}}
          cartridge | {"id": "A b", "name": "A", "version": "1.0.0", "spi": "1.0"}
          cartridge | {"id": "a", "name": "A", "version": "1.0", "spi": "1.0"}
          cartridge | {"id": "a", "name": "A", "version": "1.0.0", "spi": "^1.0"}
          cartridge | {"id": "a", "name": "A", "version": "1.0.0"}
          """)
  void aMistakeIsCaught(String schema, String text) throws IOException {
    assertThat(schema(schema).validate(text, InputFormat.JSON)).isNotEmpty();
  }

  @Test
  void theSchemaTheReaderAndTheKitKnowTheSameNamesAndLimits() throws IOException {
    JsonNode parts = schema("theme").getSchemaNode().get("properties");
    Set<String> names = new TreeSet<>();
    for (var tone : parts.get("palette").get("properties").properties()) {
      names.addAll(read("palette", tone.getKey(), "#abc").colors().keySet());
    }
    for (String part : List.of("type", "shapes")) {
      for (var measure : parts.get(part).get("properties").properties()) {
        int least = measure.getValue().get("minimum").asInt();
        int most = measure.getValue().get("maximum").asInt();
        names.addAll(read(part, measure.getKey(), least).numbers().keySet());
        assertThat(read(part, measure.getKey(), most)).isNotNull();
        assertThat(read(part, measure.getKey(), most + 1)).isNull();
        assertThat(read(part, measure.getKey(), least - 1)).isNull();
      }
    }
    assertThat(names)
        .containsExactlyInAnyOrderElementsOf(
            Stream.concat(
                    Tone.all().stream().map(Tone::themeName),
                    Measure.all().stream().map(Measure::themeName))
                .toList());
  }

  private Theme read(String part, String key, Object value) throws IOException {
    Files.write(folder.resolve("one.json"), Json.file(Map.of(part, Map.of(key, value))));
    return Themes.scan(List.of(folder), null).card("one").theme();
  }

  private static JsonSchema schema(String name) throws IOException {
    return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
        .getSchema(Files.readString(Launch.ROOT.resolve("docs/schemas/" + name + ".schema.json")));
  }
}
