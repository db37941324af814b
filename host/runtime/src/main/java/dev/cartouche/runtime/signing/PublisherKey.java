package dev.cartouche.runtime.signing;

import dev.cartouche.core.host.Publisher;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.runtime.store.FileRefusal;
import dev.cartouche.runtime.store.SecretFile;
import dev.cartouche.runtime.store.Sha256;
import dev.cartouche.runtime.text.Json;
import dev.cartouche.spi.Data;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;

/** An Ed25519 key pair with its owner's name, and the file that keeps them. */
public final class PublisherKey {
  private static final int FORMAT = 1;
  private static final int LONGEST_NAME = 80;
  private static final int LARGEST_FILE = 16 << 10;

  /** Of the key's SHA-256: 128 bits, which is too many to match by trying keys. */
  private static final int FINGERPRINT_DIGITS = 32;

  private final String name;
  private final byte[] publicKey;
  private final byte[] privateKey;

  private PublisherKey(String name, byte[] publicKey, byte[] privateKey) {
    if (name.isEmpty() || !SafeText.line(name, LONGEST_NAME).equals(name)) {
      throw new Refusal(
          "A publisher's name must be one line of 1 to " + LONGEST_NAME + " characters.");
    }
    this.name = name;
    this.publicKey = publicKey;
    this.privateKey = privateKey;
  }

  public static PublisherKey generate(String name) {
    KeyPair pair = Ed25519.generate();
    return new PublisherKey(
        name.strip(), pair.getPublic().getEncoded(), pair.getPrivate().getEncoded());
  }

  /** Throws a {@link Refusal} unless the file holds a pair that belongs together. */
  public static PublisherKey read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      Data stored = Data.of(Json.read(in.readNBytes(LARGEST_FILE)));
      byte[] publicKey = Base64.getDecoder().decode(stored.text("publicKey", ""));
      byte[] privateKey = Base64.getDecoder().decode(stored.text("privateKey", ""));
      if (stored.integer("format", 0) != FORMAT
          || !Ed25519.verifies(publicKey, publicKey, Ed25519.sign(privateKey, publicKey))) {
        throw notAKey(file);
      }
      return new PublisherKey(stored.text("name", "").strip(), publicKey, privateKey);
    } catch (Json.Malformed | IllegalArgumentException e) {
      throw notAKey(file);
    } catch (IOException e) {
      throw new FileRefusal("Could not read the key " + file, e);
    }
  }

  /** Writes a new file that only its owner can read, or throws a {@link Refusal}. */
  public void writeTo(Path file) {
    Base64.Encoder base64 = Base64.getEncoder();
    Map<String, Object> fields = new TreeMap<>(Map.of("format", FORMAT, "name", name));
    fields.put("publicKey", base64.encodeToString(publicKey));
    fields.put("privateKey", base64.encodeToString(privateKey));
    try {
      SecretFile.create(file, Json.file(fields));
    } catch (FileAlreadyExistsException taken) {
      throw new Refusal(file + " already exists, and a key never overwrites a file.");
    } catch (IOException e) {
      throw new FileRefusal("Could not write the key " + file, e);
    }
  }

  public Publisher publisher() {
    return publisher(name, publicKey);
  }

  static Publisher publisher(String name, byte[] publicKey) {
    String digits = Sha256.hex(publicKey).substring(0, FINGERPRINT_DIGITS);
    return new Publisher(SafeText.line(name, LONGEST_NAME), digits.replaceAll("(.{4})\\B", "$1-"));
  }

  byte[] publicKey() {
    return publicKey;
  }

  byte[] sign(byte[] message) {
    return Ed25519.sign(privateKey, message);
  }

  private static Refusal notAKey(Path file) {
    return new Refusal(file + " is not a key that 'cartouche keygen' made, or it is damaged.");
  }
}
