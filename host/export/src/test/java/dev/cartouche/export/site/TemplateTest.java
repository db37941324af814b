package dev.cartouche.export.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.runtime.text.Json;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class TemplateTest {
  @Provide
  Arbitrary<String> awkwardText() {
    return Arbitraries.of(
            "</script>",
            "<!--",
            "{{title}}",
            "{{site}}",
            "$1",
            "\\",
            "\"",
            "'",
            "&amp;",
            "\n",
            "\u2028",
            "é",
            "😀",
            "a")
        .list()
        .ofMaxSize(8)
        .map(parts -> String.join("", parts));
  }

  @Property(seed = "1", tries = 200)
  void textStaysText(@ForAll("awkwardText") String text) throws Exception {
    byte[] page =
        Template.fill(
            "<title>{{title}}</title><script>{{site}}</script>".getBytes(UTF_8),
            Map.of("title", Template.html(text), "site", Template.json(Map.of("name", text))));

    String[] parts = new String(page, UTF_8).split("<", -1);
    assertThat(parts).hasSize(5);
    String title = parts[1].substring("title>".length());
    assertThat(title).doesNotContain("\"", "'", ">");
    assertThat(
            title
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&quot;", "\"")
                .replace("&#39;", "'")
                .replace("&amp;", "&"))
        .isEqualTo(text);
    assertThat(Json.read(parts[3].substring("script>".length()).getBytes(UTF_8)))
        .isEqualTo(Map.of("name", text));
  }
}
