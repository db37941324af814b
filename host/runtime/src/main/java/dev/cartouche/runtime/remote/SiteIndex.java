package dev.cartouche.runtime.remote;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.runtime.catalog.Manifest;
import dev.cartouche.runtime.catalog.SpiRange;
import dev.cartouche.runtime.catalog.Version;
import dev.cartouche.runtime.text.Json;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A site's {@code cartridges.json}. Unknown fields are ignored. */
public final class SiteIndex {
  public static final String NAME = "cartridges.json";
  public static final int FORMAT = 1;
  static final int LARGEST = 1 << 20;

  private static final Pattern SHA_256 = Pattern.compile("[0-9a-f]{64}");

  /** In a decoded path, whatever some server takes for a way up or out. */
  private static final Pattern WAY_OUT = Pattern.compile("^/|(^|/)\\.\\.|[\\\\%\\p{Cntrl}]");

  private final URI location;
  private final String source;

  private SiteIndex(URI location, String source) {
    this.location = location;
    this.source = source;
  }

  /**
   * What an index offers, in its order.
   *
   * @param location where it was found, which its files are relative to
   * @throws Refusal naming the first thing wrong with it
   */
  static List<Offer> read(byte[] text, URI location, String source) {
    SiteIndex index = new SiteIndex(location, source);
    try {
      return index.offers(Json.read(text));
    } catch (Json.Malformed e) {
      throw index.refusal("is not a list of games, since it is not JSON; it may be an error page");
    }
  }

  private List<Offer> offers(Map<String, Object> fields) {
    if (fields.get("format") instanceof Number format && format.doubleValue() > FORMAT) {
      throw refusal("is from a newer Cartouche; update this one");
    }
    if (!(fields.get("cartridges") instanceof List<?> games)) {
      throw refusal("is not a list of games, since it has no \"cartridges\"");
    }
    List<Offer> offers = new ArrayList<>();
    for (Object game : games) {
      offers.add(offer(game instanceof Map<?, ?> map ? map : Map.of()));
    }
    return offers;
  }

  private Offer offer(Map<?, ?> game) {
    String id = field(game, "id", "an id", text -> Optional.of(text).filter(Manifest::isId));
    if (!(game.get("size") instanceof Long size) || size < 0) {
      throw bad(game, "size", "a number of bytes");
    }
    return new Offer(
        source,
        id,
        field(game, "name", "text", Optional::of),
        field(game, "version", "a version, such as 1.2.0", Version::parse),
        field(game, "spi", "a range, such as [1.0,2.0)", SpiRange::parse),
        game.get("summary") instanceof String summary ? summary : "",
        size,
        field(
            game,
            "sha256",
            "64 hexadecimal digits",
            text -> Optional.of(text.toLowerCase(Locale.ROOT)).filter(SHA_256.asMatchPredicate())),
        field(game, "file", "a relative address that does not lead outside the site", this::inside),
        game.get("cover") instanceof String cover ? inside(cover) : Optional.empty());
  }

  private <T> T field(
      Map<?, ?> game, String name, String expected, Function<String, Optional<T>> parse) {
    Optional<T> value =
        game.get(name) instanceof String text ? parse.apply(text.strip()) : Optional.empty();
    return value.orElseThrow(() -> bad(game, name, expected));
  }

  private Optional<URI> inside(String file) {
    try {
      URI relative = Address.uriOf(file);
      return relative.isAbsolute()
              || relative.getRawAuthority() != null
              || relative.getPath().isEmpty()
              || WAY_OUT.matcher(relative.getPath()).find()
          ? Optional.empty()
          : Optional.of(location.resolve(relative));
    } catch (URISyntaxException e) {
      return Optional.empty();
    }
  }

  private Refusal bad(Map<?, ?> game, String field, String expected) {
    Object value = game.get(field);
    return refusal(
        value == null
            ? "lists a game with no \"" + field + "\""
            : "lists a game whose \"%s\" is %s, but must be %s"
                .formatted(field, SafeText.line(Json.line(value), 80), expected));
  }

  private Refusal refusal(String fault) {
    return new Refusal(Address.shown(location) + " " + fault + ".");
  }
}
