package balas.ruby.stdlib.openssl;

import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import javax.net.ssl.X509TrustManager;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the chain that a server presents. SSLSocket judges it before the handshake goes on, since
 * the verdict may take Ruby callbacks; so a later handshake must not change it.
 */
final class PeerChain implements X509TrustManager {
  X509Certificate @Nullable [] certificates;

  @Override
  public void checkServerTrusted(X509Certificate[] chain, String keyExchange)
      throws CertificateException {
    if (certificates != null && !Arrays.equals(certificates, chain)) {
      throw new CertificateException("the server changed its certificate");
    }
    certificates = chain.clone();
  }

  @Override
  public void checkClientTrusted(X509Certificate[] chain, String keyExchange)
      throws CertificateException {
    throw new CertificateException("this is no server");
  }

  @Override
  public X509Certificate[] getAcceptedIssuers() {
    return new X509Certificate[0];
  }
}
