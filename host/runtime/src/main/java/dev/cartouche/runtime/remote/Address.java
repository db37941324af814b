package dev.cartouche.runtime.remote;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.runtime.catalog.Archives;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where games come from: one jar, or the top folder of a site.
 *
 * @param game the one game that a site's address goes straight into, or empty
 */
public record Address(URI uri, String game) {
  private static final Pattern SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]+://");
  private static final Pattern PLAY = Pattern.compile("(?:^|&)play=([^&]*)");
  private static final Pattern PAGE = Pattern.compile("(?i)/([^/]*\\.html?|cartridges\\.json)?$");

  /** By spelling alone, since what a name resolves to is for others to say. */
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)localhost|127(\\.[0-9]{1,3}){3}|\\[::1]");

  private static final int LAST_PORT = 65535;

  /** Whether a command's argument is an address, and not a file. */
  public static boolean isOne(String text) {
    return SCHEME.matcher(text.strip()).lookingAt();
  }

  /**
   * Reads what a player typed or copied. With no scheme, it is https.
   *
   * @throws Refusal unless it could be fetched
   */
  public static Address parse(String text) {
    String whole = (isOne(text) ? "" : "https://") + text.strip();
    URI given;
    try {
      given = uriOf(whole.replaceFirst("#.*", ""));
    } catch (URISyntaxException e) {
      throw malformed(text);
    }
    check(given);
    if (Archives.isJar(given.getPath())) {
      return new Address(given, "");
    } else if (given.getPath().toLowerCase(Locale.ROOT).endsWith(".zip")) {
      throw new Refusal(shown(given) + " is a zip; download it, and install the file.");
    }
    Matcher play = PLAY.matcher(Objects.requireNonNullElse(given.getQuery(), ""));
    String folder = PAGE.matcher(given.getRawPath()).replaceFirst("") + "/";
    return new Address(
        URI.create(given.getScheme() + "://" + given.getRawAuthority() + folder),
        play.find() ? play.group(1).strip().toLowerCase(Locale.ROOT) : "");
  }

  /** Spaces are taken as a browser takes them. */
  static URI uriOf(String text) throws URISyntaxException {
    return new URI(text.replace(" ", "%20"));
  }

  /** Throws a {@link Refusal} for what must not be fetched. */
  static void check(URI uri) {
    if (!isHttp(uri) && !"https".equalsIgnoreCase(uri.getScheme())) {
      throw new Refusal(shown(uri) + " is not an https address.");
    } else if (uri.getRawUserInfo() != null) {
      throw new Refusal("An address with a user's name or a password in it is not accepted.");
    } else if (uri.getHost() == null || uri.getPort() > LAST_PORT) {
      throw malformed(uri.toString());
    } else if (isHttp(uri) && !isLoopback(uri)) {
      throw new Refusal(
          shown(uri)
              + " is plain http, which anyone on the way could change, so it is accepted only on loopback; use https.");
    }
  }

  static boolean isLoopback(URI uri) {
    return LOOPBACK.matcher(uri.getHost()).matches();
  }

  /** Short and safe enough to sit in a sentence. */
  static String shown(URI uri) {
    return SafeText.line(uri.toString(), 200);
  }

  boolean isJar() {
    return Archives.isJar(uri.getPath());
  }

  private static boolean isHttp(URI uri) {
    return "http".equalsIgnoreCase(uri.getScheme());
  }

  private static Refusal malformed(String text) {
    return new Refusal(
        SafeText.quoted(text.strip()) + " is not an address, such as https://example.org/games/.");
  }
}
