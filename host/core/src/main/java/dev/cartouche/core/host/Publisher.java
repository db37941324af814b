package dev.cartouche.core.host;

/**
 * Who signed a jar. Both parts are empty if nobody did.
 *
 * @param name only a claim, since anyone can give a key any name
 * @param fingerprint identifies the key, which cannot be copied from a jar
 */
public record Publisher(String name, String fingerprint) {
  public static final Publisher NONE = new Publisher("", "");

  public boolean isPresent() {
    return !fingerprint.isEmpty();
  }

  public boolean hasSameKey(Publisher other) {
    return fingerprint.equals(other.fingerprint);
  }
}
