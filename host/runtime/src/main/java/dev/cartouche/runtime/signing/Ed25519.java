package dev.cartouche.runtime.signing;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.NoSuchAlgorithmException;
import java.security.Signature;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;

/** The JDK's signatures, over keys in their standard encodings: X.509 and PKCS #8. */
final class Ed25519 {
  static final int SIGNATURE_BYTES = 64;
  private static final String NAME = "Ed25519";

  private Ed25519() {}

  static KeyPair generate() {
    try {
      return KeyPairGenerator.getInstance(NAME).generateKeyPair();
    } catch (NoSuchAlgorithmException e) {
      throw missing(e);
    }
  }

  /** Throws an {@link IllegalArgumentException} if the key is not one. */
  static byte[] sign(byte[] privateKey, byte[] message) {
    try {
      Signature signer = Signature.getInstance(NAME);
      signer.initSign(
          KeyFactory.getInstance(NAME).generatePrivate(new PKCS8EncodedKeySpec(privateKey)));
      signer.update(message);
      return signer.sign();
    } catch (NoSuchAlgorithmException e) {
      throw missing(e);
    } catch (GeneralSecurityException e) {
      throw new IllegalArgumentException(e);
    }
  }

  static boolean verifies(byte[] publicKey, byte[] message, byte[] signature) {
    try {
      Signature verifier = Signature.getInstance(NAME);
      verifier.initVerify(
          KeyFactory.getInstance(NAME).generatePublic(new X509EncodedKeySpec(publicKey)));
      verifier.update(message);
      return verifier.verify(signature);
    } catch (NoSuchAlgorithmException e) {
      throw missing(e);
    } catch (GeneralSecurityException malformed) {
      return false;
    }
  }

  private static IllegalStateException missing(NoSuchAlgorithmException cause) {
    return new IllegalStateException("This Java lacks the module jdk.crypto.ec", cause);
  }
}
