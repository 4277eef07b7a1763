package balas.ruby.stdlib.openssl;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateException;
import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateFactory;
import java.security.cert.CertificateNotYetValidException;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import org.jspecify.annotations.Nullable;

/** Reads and verifies X.509 certificates, which Ruby holds as strings of DER. */
public final class Certificates {
  // OpenSSL's numbers for the outcomes of a verification.
  private static final int VERIFIED = 0;
  private static final int NOT_YET_VALID = 9;
  private static final int EXPIRED = 10;
  private static final int SELF_SIGNED = 18;
  private static final int SELF_SIGNED_IN_CHAIN = 19;
  private static final int NO_TRUSTED_ISSUER = 20;

  // The kinds of alternative name.
  private static final int DNS_NAME = 2;
  private static final int IP_ADDRESS = 7;

  private Certificates() {}

  private static RaiseException error(Context ctx, Exception cause) {
    return ctx.errors.raise("OpenSSL::X509::CertificateError", String.valueOf(cause.getMessage()));
  }

  private static X509Certificate decode(Context ctx, Object der) {
    try {
      return (X509Certificate)
          CertificateFactory.getInstance("X.509")
              .generateCertificate(new ByteArrayInputStream(Convert.toStr(ctx, der).toBytes()));
    } catch (CertificateException e) {
      throw error(ctx, e);
    }
  }

  static RubyArray encode(Context ctx, X509Certificate[] certificates) {
    RubyArray encoded = RubyArray.create(ctx);
    try {
      for (X509Certificate certificate : certificates) {
        encoded.add(OpenSslLibrary.binary(ctx, certificate.getEncoded()));
      }
    } catch (CertificateException e) {
      throw error(ctx, e);
    }
    return encoded;
  }

  /** Subject, issuer, serial, version, first and last second, host names and addresses. */
  @Primitive("x509_describe")
  public static RubyArray describe(Context ctx, RubyString der) {
    X509Certificate certificate = decode(ctx, der);
    return RubyArray.of(
        ctx,
        RubyString.of(ctx, certificate.getSubjectX500Principal().getName()),
        RubyString.of(ctx, certificate.getIssuerX500Principal().getName()),
        Values.normalize(certificate.getSerialNumber()),
        certificate.getVersion() - 1L,
        certificate.getNotBefore().toInstant().getEpochSecond(),
        certificate.getNotAfter().toInstant().getEpochSecond(),
        alternativeNames(ctx, certificate, DNS_NAME),
        alternativeNames(ctx, certificate, IP_ADDRESS));
  }

  private static RubyArray alternativeNames(Context ctx, X509Certificate certificate, int kind) {
    RubyArray found = RubyArray.create(ctx);
    try {
      Collection<List<?>> names = certificate.getSubjectAlternativeNames();
      for (List<?> name : names == null ? List.<List<?>>of() : names) {
        if (name.get(0).equals(kind)) {
          found.add(RubyString.of(ctx, name.get(1).toString()));
        }
      }
    } catch (CertificateException e) {
      throw error(ctx, e);
    }
    return found;
  }

  /** The authorities that the JDK trusts. */
  @Primitive("x509_platform_roots")
  public static RubyArray platformRoots(Context ctx) {
    try {
      return encode(ctx, trustManager(null).getAcceptedIssuers());
    } catch (GeneralSecurityException e) {
      throw error(ctx, e);
    }
  }

  /** Checks that a server's chain, leaf first, leads to one of the roots. */
  @Primitive("x509_verify")
  public static int verify(Context ctx, RubyArray presented, RubyArray roots) {
    X509Certificate[] chain = new X509Certificate[presented.size];
    Arrays.setAll(chain, i -> decode(ctx, presented.get(i)));
    try {
      if (roots.size > 0) {
        KeyStore anchors = KeyStore.getInstance(KeyStore.getDefaultType());
        anchors.load(null, null);
        for (int i = 0; i < roots.size; i++) {
          anchors.setCertificateEntry(Integer.toString(i), decode(ctx, roots.get(i)));
        }
        // The JDK skips the dates of a leaf that is itself a root.
        chain[0].checkValidity();
        trustManager(anchors).checkServerTrusted(chain, "UNKNOWN");
        return VERIFIED;
      }
    } catch (CertificateExpiredException e) {
      return EXPIRED;
    } catch (CertificateNotYetValidException e) {
      return NOT_YET_VALID;
    } catch (GeneralSecurityException | IOException e) {
      return untrusted(chain);
    }
    return untrusted(chain);
  }

  private static int untrusted(X509Certificate[] chain) {
    X509Certificate top = chain[chain.length - 1];
    if (!top.getSubjectX500Principal().equals(top.getIssuerX500Principal())) {
      return NO_TRUSTED_ISSUER;
    }
    return chain.length == 1 ? SELF_SIGNED : SELF_SIGNED_IN_CHAIN;
  }

  private static X509TrustManager trustManager(@Nullable KeyStore anchors)
      throws GeneralSecurityException {
    TrustManagerFactory factory = TrustManagerFactory.getInstance("PKIX");
    factory.init(anchors);
    return (X509TrustManager) factory.getTrustManagers()[0];
  }
}
