package guest.support;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.Signature;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.Arrays;

/** Makes a key, and a certificate for it. The JDK has no public API for the latter. */
public final class SelfSigned {
  private static final int INTEGER = 0x02;
  private static final int BITS = 0x03;
  private static final int IDENTIFIER = 0x06;
  private static final int TEXT = 0x0c;
  private static final int TIME = 0x18;
  private static final int SEQUENCE = 0x30;
  private static final int SET = 0x31;

  private SelfSigned() {}

  /** A store with one Ed25519 key for "localhost", whose password is empty. */
  public static KeyStore keyStore() throws GeneralSecurityException, IOException {
    KeyPair pair = KeyPairGenerator.getInstance("Ed25519").generateKeyPair();
    byte[] ed25519 = der(SEQUENCE, der(IDENTIFIER, new byte[] {0x2b, 0x65, 0x70}));
    byte[] commonName = der(IDENTIFIER, new byte[] {0x55, 0x04, 0x03});
    byte[] name = der(SEQUENCE, der(SET, der(SEQUENCE, commonName, text(TEXT, "localhost"))));
    byte[] validity = der(SEQUENCE, text(TIME, "20000101000000Z"), text(TIME, "99991231235959Z"));
    byte[] serial = der(INTEGER, new byte[] {1});
    byte[] body =
        der(SEQUENCE, serial, ed25519, name, validity, name, pair.getPublic().getEncoded());

    Signature signer = Signature.getInstance("Ed25519");
    signer.initSign(pair.getPrivate());
    signer.update(body);
    byte[] signed = der(SEQUENCE, body, ed25519, der(BITS, new byte[1], signer.sign()));
    Certificate certificate =
        CertificateFactory.getInstance("X.509")
            .generateCertificate(new ByteArrayInputStream(signed));

    // Unlike PKCS12, this format does not spend thousands of rounds on the password.
    KeyStore store = KeyStore.getInstance("JKS");
    store.load(null, null);
    store.setKeyEntry("key", pair.getPrivate(), new char[0], new Certificate[] {certificate});
    return store;
  }

  private static byte[] text(int tag, String text) {
    return der(tag, text.getBytes(StandardCharsets.UTF_8));
  }

  /** A value of less than 256 bytes. */
  private static byte[] der(int tag, byte[]... parts) {
    int length = Arrays.stream(parts).mapToInt(part -> part.length).sum();
    var out = new ByteArrayOutputStream();
    out.write(tag);
    if (length > Byte.MAX_VALUE) {
      out.write(0x81);
    }
    out.write(length);
    Arrays.stream(parts).forEach(out::writeBytes);
    return out.toByteArray();
  }
}
