package balas.ruby.stdlib.openssl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import balas.jit.tiering.JitOptions;
import balas.ruby.boot.Engine;
import balas.ruby.boot.Program;
import balas.ruby.host.Host;
import balas.ruby.host.SystemHost;
import balas.ruby.parse.Source;
import balas.ruby.runtime.RuntimeOptions;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs the TLS client against servers on loopback, with certificates made for the occasion. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Timeout(120)
class TlsClientTest {
  private static final String PASSWORD = "password";
  private static final int BODY_LENGTH = 100_000;

  private static final String HELPERS =
      """
      require "openssl"
      require "net/http"
      PORT, ROOT, EXPIRED_PORT, EXPIRED_ROOT = ARGV
      ENV["SSL_CERT_FILE"] = EXPIRED_ROOT
      ENV.delete("SSL_CERT_DIR")

      def attempt(host = "localhost", port: PORT, **settings)
        context = OpenSSL::SSL::SSLContext.new
        settings.each { |name, value| context.send("#{name}=", value) }
        socket = OpenSSL::SSL::SSLSocket.new(TCPSocket.new("127.0.0.1", port), context)
        socket.sync_close = true
        socket.hostname = host
        socket.connect
        socket.write("GET / HTTP/1.0\\r\\n\\r\\n")
        puts "#{socket.ssl_version} #{socket.peer_cert.subject} #{socket.read.count("x")}"
      rescue OpenSSL::SSL::SSLError => e
        puts e.message[/\\((.*)\\)/, 1] || e.message
      ensure
        socket&.close
      end
      """;

  private final List<ServerSocket> servers = new ArrayList<>();
  private final List<String> arguments = new ArrayList<>();

  @BeforeAll
  void startServers(@TempDir Path folder) throws Exception {
    start(folder.resolve("current"), "-1d");
    start(folder.resolve("expired"), "-30d");
  }

  @AfterAll
  void stopServers() throws IOException {
    for (ServerSocket server : servers) {
      server.close();
    }
  }

  @Test
  void talksToATrustedServer() throws Exception {
    assertEquals(
        List.of("TLSv1.3 /CN=test 100000", "TLSv1.2 /CN=test 100000", "TLSv1.3 /CN=test 100000"),
        run(
            """
            attempt(ca_file: ROOT)
            attempt("a.example.test", ca_file: ROOT, max_version: :TLS1_2)
            ENV["SSL_CERT_FILE"] = ROOT
            attempt
            """));
  }

  @Test
  void refusesWhatItCannotVerify() throws Exception {
    assertEquals(
        List.of(
            "self-signed certificate",
            "self-signed certificate",
            "certificate has expired",
            "hostname mismatch",
            "hostname mismatch",
            "hostname mismatch",
            "certificate rejected"),
        run(
            """
            attempt
            attempt(max_version: :TLS1_2, verify_mode: nil)
            attempt(port: EXPIRED_PORT)
            ["other.test", "a.b.example.test", nil].each { attempt(it, ca_file: ROOT) }
            attempt(ca_file: ROOT, verify_callback: proc { false })
            """));
  }

  @Test
  void skipsVerificationOnlyWhenTold() throws Exception {
    assertEquals(
        List.of("TLSv1.3 /CN=test 100000"), run("attempt(verify_mode: OpenSSL::SSL::VERIFY_NONE)"));
  }

  @Test
  void carriesNetHttp() throws Exception {
    assertEquals(
        List.of("100000", "OpenSSL::SSL::SSLError", "OpenSSL::SSL::SSLError"),
        run(
            """
            [["localhost", ROOT], ["localhost", nil], ["127.0.0.1", ROOT]].each do |host, root|
              http = Net::HTTP.new(host, PORT.to_i, nil)
              http.ipaddr = "127.0.0.1"
              http.use_ssl = true
              http.ca_file = root
              puts http.get("/").body.size
            rescue OpenSSL::SSL::SSLError => e
              puts e.class
            end
            """));
  }

  private List<String> run(String script) throws Exception {
    Program program = new Program();
    program.script = new Source("client.rb", (HELPERS + script).getBytes(UTF_8), 1);
    program.arguments.addAll(arguments);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Host host = new SystemHost(InputStream.nullInputStream(), out, out);
    int status = Engine.execute(host, new RuntimeOptions(JitOptions.OFF, false), program);
    assertEquals(0, status, () -> out.toString(UTF_8));
    return out.toString(UTF_8).lines().toList();
  }

  /** Serves under a self-signed certificate that is valid for three days from {@code since}. */
  private void start(Path keys, String since) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
    command.addAll(List.of("-genkeypair", "-keyalg", "EC", "-alias", "key", "-dname", "CN=test"));
    command.addAll(List.of("-ext", "san=dns:localhost,dns:*.example.test", "-validity", "3"));
    command.addAll(List.of("-startdate", since, "-keystore", keys.toString()));
    command.addAll(List.of("-storepass", PASSWORD));
    assertEquals(0, new ProcessBuilder(command).start().waitFor());

    KeyStore store = KeyStore.getInstance(keys.toFile(), PASSWORD.toCharArray());
    String encoded =
        Base64.getMimeEncoder().encodeToString(store.getCertificate("key").getEncoded());
    Path root = Path.of(keys + ".pem");
    Files.writeString(
        root, "-----BEGIN CERTIFICATE-----\n" + encoded + "\n-----END CERTIFICATE-----\n");
    KeyManagerFactory managers = KeyManagerFactory.getInstance("PKIX");
    managers.init(store, PASSWORD.toCharArray());
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(managers.getKeyManagers(), null, null);
    InetAddress loopback = InetAddress.ofLiteral("127.0.0.1");
    ServerSocket server = context.getServerSocketFactory().createServerSocket(0, 8, loopback);
    servers.add(server);
    arguments.addAll(List.of(Integer.toString(server.getLocalPort()), root.toString()));
    Thread.ofPlatform().daemon().start(() -> serve(server));
  }

  private static void serve(ServerSocket server) {
    while (!server.isClosed()) {
      try (Socket client = server.accept()) {
        BufferedReader request =
            new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8));
        if (request.lines().anyMatch(String::isEmpty)) {
          String head = "HTTP/1.0 200 OK\r\nContent-Length: " + BODY_LENGTH + "\r\n\r\n";
          client.getOutputStream().write((head + "x".repeat(BODY_LENGTH)).getBytes(UTF_8));
        }
      } catch (IOException | UncheckedIOException expected) {
        // A client that refuses the certificate hangs up.
      }
    }
  }
}
