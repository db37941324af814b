package dev.cartouche.runtime.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.text.Json;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Only reads addresses, and fetches none. */
class AddressTest {
  private static final URI INDEX = URI.create("https://site.invalid/games/cartridges.json");

  @ParameterizedTest
  @CsvSource({
    "' site.invalid ', https://site.invalid/, ''",
    "https://site.invalid/my games, https://site.invalid/my%20games/, ''",
    "https://site.invalid/a/INDEX.HTML?level=2&play=Knot#top, https://site.invalid/a/, knot",
    "https://site.invalid/a/cartridges.json, https://site.invalid/a/, ''",
    "https://site.invalid/a.JAR?v=2, https://site.invalid/a.JAR?v=2, ''",
    "HTTP://LocalHost:8417/, HTTP://LocalHost:8417/, ''",
    "http://[::1]:8417, http://[::1]:8417/, ''"
  })
  void whateverABrowserShowsLeadsToTheSite(String typed, URI uri, String game) {
    assertThat(Address.parse(typed)).isEqualTo(new Address(uri, game));
  }

  @ParameterizedTest
  @CsvSource({
    "http://site.invalid/, plain http",
    "http://127.0.0.1.site.invalid/, plain http",
    "http://localhost@site.invalid/, password",
    "file:///games/a.jar, not an https address",
    "https://site.invalid:99999/, not an address",
    "https://site.invalid/a.zip, is a zip",
    "what?%, not an address",
    "'', not an address"
  })
  void whatMustNotBeFetchedIsRefused(String typed, String cause) {
    assertThatThrownBy(() -> Address.parse(typed))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource({
    "http://site.invalid/a.jar, not https",
    "http://localhost/a.jar, this computer",
    "file:/a.jar, not https"
  })
  void aRedirectIsHeldToTheSameRules(String location, String cause) {
    assertThatThrownBy(
            () -> Http.redirected(new Http.Wanted("", INDEX, -1, 1, ""), INDEX, location))
        .hasMessageContaining(cause);
  }

  @Test
  void noFileOfAnIndexLeadsOutsideTheSite() {
    List<String> parts =
        List.of(
            "a", "a.jar", "b c", "/", "/", "..", ".", "%2e", "%2E%2e", "%2f", "%5c", "%25", "\\",
            "//", "https:", "?", "#", ";");
    Random random = new Random(20);
    int accepted = 0;
    for (int round = 0; round < 3000; round++) {
      StringBuilder file = new StringBuilder();
      random.ints(1 + random.nextInt(5), 0, parts.size()).forEach(at -> file.append(parts.get(at)));
      Map<String, Object> game =
          Map.of(
              "id",
              "a",
              "name",
              "A",
              "version",
              "1.0.0",
              "spi",
              "1.0",
              "size",
              1,
              "sha256",
              "AB".repeat(32),
              "file",
              file.toString());
      try {
        URI uri =
            SiteIndex.read(Json.file(Map.of("cartridges", List.of(game))), INDEX, "").get(0).file();
        assertThat(uri.toString()).as("%s", file).startsWith("https://site.invalid/games/");
        assertThat(uri.getPath() + "/").as("%s", file).doesNotContain("/../", "\\", "%");
        accepted++;
      } catch (Refusal refusal) {
        assertThat(refusal).hasMessageContaining("outside the site");
      }
    }
    assertThat(accepted).isBetween(100, 2900);
  }
}
