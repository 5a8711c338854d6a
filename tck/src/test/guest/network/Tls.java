package guest.network;

import guest.support.Cases;
import guest.support.Loopback;
import guest.support.SelfSigned;
import guest.support.Threads;
import java.net.InetAddress;
import java.net.Socket;
import java.security.KeyStore;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;

/** A TLS handshake, and data over it. */
public class Tls {
  public static void main(String[] args) throws Exception {
    KeyStore store = SelfSigned.keyStore();
    var keys = KeyManagerFactory.getInstance("SunX509");
    keys.init(store, new char[0]);
    var trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(store);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(keys.getKeyManagers(), trust.getTrustManagers(), null);

    InetAddress address = Loopback.ANY_PORT.getAddress();
    try (var listener = context.getServerSocketFactory().createServerSocket(0, 5, address)) {
      var server =
          Threads.start(
              () -> {
                try (Socket socket = listener.accept()) {
                  return socket.getInputStream().transferTo(socket.getOutputStream());
                }
              });
      try (var client =
          (SSLSocket) context.getSocketFactory().createSocket(address, listener.getLocalPort())) {
        SSLParameters parameters = client.getSSLParameters();
        parameters.setNamedGroups(new String[] {"x25519"});
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        client.setSSLParameters(parameters);
        client.getOutputStream().write(new byte[] {1, 2, 3});
        client.shutdownOutput();
        Cases.once("echo", client.getInputStream()::readAllBytes);
        var session = client.getSession();
        Cases.once(
            "session",
            () ->
                Cases.all(
                    session.getProtocol(), session.getCipherSuite(), session.getPeerPrincipal()));
      }
      Cases.once("served", server::result);
    }
  }
}
