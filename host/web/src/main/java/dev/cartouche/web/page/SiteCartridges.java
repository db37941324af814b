package dev.cartouche.web.page;

import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.port.Cartridges;
import dev.cartouche.core.port.GameLink;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Image;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.typedarrays.Int32Array;

/** The games that the site was exported with. */
final class SiteCartridges implements Cartridges {
  private final List<CartridgeInfo> ready;
  private final Glue.Games games;
  private final Map<String, Image> covers = new HashMap<>();

  SiteCartridges(Data site, Glue.Games games) {
    this.games = games;
    ready =
        site.children("games").stream()
            .map(
                game ->
                    new CartridgeInfo(
                        game.text("id", ""),
                        game.text("name", ""),
                        game.text("version", ""),
                        game.text("summary", ""),
                        game.texts("authors"),
                        game.texts("opens"),
                        textsOf(game.child("translations"))))
            .toList();
  }

  @Override
  public List<CartridgeInfo> ready() {
    return ready;
  }

  @Override
  public CartridgeInfo require(String id) {
    return ready.stream()
        .filter(game -> game.id().equalsIgnoreCase(id))
        .findFirst()
        .orElseThrow(() -> new Refusal("This site has no game " + SafeText.quoted(id) + "."));
  }

  @Override
  public GameLink connect(String id) {
    return new WorkerLink(games.start(id));
  }

  @Override
  public Optional<Image> cover(String id) {
    ImageData fetched = covers.containsKey(id) ? null : games.cover(id);
    if (fetched != null) {
      covers.put(id, imageOf(fetched));
    }
    return Optional.ofNullable(covers.get(id));
  }

  private static Map<String, String> textsOf(Data named) {
    Map<String, String> texts = new HashMap<>();
    named.values().forEach((name, text) -> texts.put(name, text.toString()));
    return texts;
  }

  private static Image imageOf(ImageData picture) {
    int[] pixels = new Int32Array(picture.getData().getBuffer()).copyToJavaArray();
    for (int i = 0; i < pixels.length; i++) {
      // From the bytes R, G, B, A of a little-endian number.
      pixels[i] = Integer.rotateRight(Integer.reverseBytes(pixels[i]), 8);
    }
    return Image.of(picture.getWidth(), picture.getHeight(), pixels);
  }
}
