package dev.cartouche.runtime.remote;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.core.wire.Input;
import dev.cartouche.runtime.catalog.Archives;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.catalog.Manifest;
import dev.cartouche.runtime.process.CoverDecoder;
import dev.cartouche.runtime.store.FileRefusal;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.runtime.store.Scratch;
import dev.cartouche.spi.Image;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BinaryOperator;

/**
 * Finds what an address offers, and fetches it into a temporary folder, which closing deletes. It
 * changes nothing else. A failure is a {@link Refusal}.
 */
public final class Downloads implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.runtime.remote");
  private static final Duration PATIENCE = Duration.ofSeconds(15);
  private static final String JAR_LIMIT = "the limit of 256 MiB";
  private static final Comparator<Offer> BEST_LAST =
      Comparator.comparing((Offer offer) -> offer.spi().runsHere()).thenComparing(Offer::version);

  private final Http http;
  private final Scratch scratch;

  /** By SHA-256, those that had to be downloaded to learn what they are. */
  private final Map<String, Jar> fetched = new ConcurrentHashMap<>();

  public Downloads(Folders folders) {
    this(folders, PATIENCE);
  }

  Downloads(Folders folders, Duration patience) {
    http = new Http(patience);
    scratch = Scratch.open(folders);
  }

  /** At least one game, and of each the highest version that can run here, if any can. */
  public List<Offer> gamesAt(Address address, Progress progress) {
    Map<String, Offer> best = new LinkedHashMap<>();
    for (Offer offer : offersAt(address, progress)) {
      if (address.game().isEmpty() || address.game().equals(offer.id())) {
        best.merge(offer.id(), offer, BinaryOperator.maxBy(BEST_LAST));
      }
    }
    if (best.isEmpty()) {
      throw new Refusal(
          Address.shown(address.uri())
              + (address.game().isEmpty()
                  ? " has no games."
                  : " has no game " + SafeText.quoted(address.game()) + "."));
    }
    return List.copyOf(best.values());
  }

  /** Every build. A jar's own address has no index to ask, so that jar is downloaded. */
  List<Offer> offersAt(Address address, Progress progress) {
    String source = address.uri().toString();
    if (address.isJar()) {
      return List.of(offerOfJar(address.uri(), progress));
    }
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    URI index = address.uri().resolve(SiteIndex.NAME);
    var wanted =
        new Http.Wanted("The list of games", index, -1, SiteIndex.LARGEST, "the limit of 1 MiB");
    URI found = get(wanted, text, progress);
    return SiteIndex.read(text.toByteArray(), found, source);
  }

  /** The jar, once it is known to be sound and all that was offered. */
  public Jar fetch(Offer offer, Progress progress) {
    offer.spi().check();
    if (offer.size() > Archives.LARGEST_PACKED) {
      throw new Refusal("It is larger than " + JAR_LIMIT + ".");
    }
    String stated = "the size of " + offer.size() + " bytes that the site's index states";
    var wanted = new Http.Wanted(offer.title(), offer.file(), offer.size(), offer.size(), stated);
    Jar jar =
        Optional.ofNullable(fetched.get(offer.sha256()))
            .orElseGet(() -> download(wanted, progress));
    if (jar.stamp().size() != offer.size()) {
      throw Http.failure(wanted, "it is smaller than " + stated);
    } else if (!jar.sha256().equals(offer.sha256())) {
      throw Http.failure(wanted, "its SHA-256 hash does not match the site's index");
    } else if (!jar.isSound()) {
      throw new Refusal(jar.problem());
    }
    Manifest game = jar.cartridge();
    if (!game.id().equals(offer.id()) || game.version().compareTo(offer.version()) != 0) {
      throw new Refusal(
          "The site's index lists %s %s, but the jar is %s %s."
              .formatted(offer.id(), offer.version(), game.id(), game.version()));
    }
    return jar;
  }

  /** Empty, with the cause in the log, if it has none that can be used. */
  public Optional<Image> cover(Offer offer, CoverDecoder decoder) {
    Jar jar = fetched.get(offer.sha256());
    if (jar != null) {
      return jar.cartridge().cover().isEmpty() ? Optional.empty() : decoder.decode(jar);
    }
    try {
      return offer.cover().flatMap(uri -> decoder.decode(coverFile(uri), offer.id()));
    } catch (Refusal refusal) {
      LOG.log(Level.INFO, refusal.getMessage());
      return Optional.empty();
    }
  }

  @Override
  public void close() {
    scratch.close();
  }

  private Offer offerOfJar(URI uri, Progress progress) {
    String name = uri.getPath().substring(uri.getPath().lastIndexOf('/') + 1);
    var wanted =
        new Http.Wanted(SafeText.line(name, 80), uri, -1, Archives.LARGEST_PACKED, JAR_LIMIT);
    Jar jar = download(wanted, progress);
    if (jar.manifest() == null) {
      throw new Refusal(Address.shown(uri) + " gave no cartridge. " + jar.problem());
    } else if (!jar.isSound() && jar.cartridge().spi().runsHere()) {
      throw new Refusal(Address.shown(uri) + " gave a jar that cannot run. " + jar.problem());
    }
    fetched.put(jar.sha256(), jar);
    Manifest game = jar.cartridge();
    return new Offer(
        uri.toString(),
        game.id(),
        game.name(),
        game.version(),
        game.spi(),
        game.summary(),
        jar.stamp().size(),
        jar.sha256(),
        uri,
        Optional.empty());
  }

  private Jar download(Http.Wanted wanted, Progress progress) {
    try {
      Path file = Files.createTempFile(scratch.folder(), "download", ".jar");
      try (OutputStream out = Files.newOutputStream(file)) {
        http.get(wanted, out, progress);
      }
      return Jar.inspect(file);
    } catch (IOException e) {
      throw new FileRefusal("Could not keep the download in " + scratch.folder(), e);
    }
  }

  private Input.File coverFile(URI uri) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    var wanted = new Http.Wanted("A cover", uri, -1, CoverDecoder.LARGEST_FILE, "a cover can be");
    get(wanted, bytes, Progress.UNSEEN);
    return new Input.File("cover", bytes.toByteArray());
  }

  private URI get(Http.Wanted wanted, ByteArrayOutputStream memory, Progress progress) {
    try {
      return http.get(wanted, memory, progress);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
