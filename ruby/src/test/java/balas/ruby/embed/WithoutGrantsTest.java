package balas.ruby.embed;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a runtime has, and how it is refused, when it has been granted nothing. */
@Timeout(120)
class WithoutGrantsTest {
  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  @ParameterizedTest
  @CsvSource({
    "Asia/Tokyo, 09:00 +0900 JST",
    "GMT-03:30,  20:30 -0330 -0330",
    "UTC,        00:00 +0000 UTC"
  })
  void timeIsInTheZoneOfTheJvmUntilTzIsSet(String zone, String epoch) {
    TimeZone before = TimeZone.getDefault();
    TimeZone.setDefault(TimeZone.getTimeZone(zone));
    try (Ruby ruby = Ruby.open()) {
      ruby.eval("def show(seconds) = Time.at(seconds).strftime('%R %z %Z')");
      assertEquals(epoch, ruby.call("show", 0));
      ruby.eval("ENV['TZ'] = 'America/New_York'");
      assertEquals("08:00 -0400 EDT", ruby.call("show", 1_719_835_200));
      // As on a system that has no files for zones.
      ruby.eval("ENV.update('TZDIR' => '/nowhere', 'TZ' => 'Europe/Paris')");
      assertEquals("14:00 +0200 CEST", ruby.call("show", 1_719_835_200));
      ruby.eval("ENV.clear");
      assertEquals(epoch, ruby.call("show", 0));
    } finally {
      TimeZone.setDefault(before);
    }
  }

  @Test
  void everyWayToTheNetworkIsRefusedAlike() throws IOException {
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        Ruby bare = Ruby.open();
        Ruby withFiles = Ruby.builder().grant(Grant.FILES).open()) {
      for (Ruby ruby : List.of(bare, withFiles)) {
        ruby.eval(
            "require 'socket'; require 'net/http'; host, port = '%s', %d"
                .formatted(server.getInetAddress().getHostAddress(), server.getLocalPort()));
        for (String code :
            List.of(
                "TCPSocket.new(host, port)",
                "TCPServer.new(host, 0)",
                "Socket.tcp(host, port)",
                "Socket.tcp_server_sockets(host, 0)",
                "Addrinfo.tcp(host, port)",
                "UDPSocket.new",
                "Net::HTTP.start(host, port)")) {
          assertEquals("Errno::EACCES", Failures.classOf(ruby, code), code);
        }
      }
    }
  }

  @Test
  void aLoadPathCanBeReadAndNoMore() throws IOException {
    write("lib/rules.rb", "Dir[File.join(__dir__, 'rules/**/*.rb')].each { require it }");
    write(
        "lib/rules/eu/vat.rb", "require_relative '../base'; VAT = File.read(\"#{__dir__}/rate\")");
    write("lib/rules/base.rb", "BASE = 1");
    write("lib/rules/eu/rate", "19");
    Path secret = write("library/secret.rb", "SECRET = 1");
    Files.createSymbolicLink(folder.resolve("lib/link.rb"), secret);
    Files.createSymbolicLink(folder.resolve("lib/out"), secret.getParent());
    Path lib = Files.createSymbolicLink(folder.resolve("current"), folder.resolve("lib"));
    try (Ruby ruby = Ruby.builder().loadPath(lib).open()) {
      assertEquals(
          List.of(1L, "19", true, 2L, "9", Map.of()),
          ruby.eval(
              """
              require "rules"
              Lib = $:.first
              rate = "#{Lib}/rules/eu/rate"
              [BASE, VAT, File.directory?(Lib), File.size(rate), File.read(rate, 1, 1), ENV.to_h]
              """));
      for (String code :
          List.of(
              "File.write(Lib + '/new.rb', '')",
              "File.delete(Lib + '/rules.rb')",
              "File.rename(Lib + '/rules.rb', Lib + '/other.rb')",
              "Dir.mkdir(Lib + '/new')",
              "File.read(Lib + '/link.rb')",
              "File.read(Lib + '/out/absent')",
              "File.read(Lib + '/../library/secret.rb')",
              "Dir.children(Lib + '/out')",
              "Dir.children(Lib + '/..')")) {
        assertEquals("Errno::EACCES", Failures.classOf(ruby, code), code);
      }
      assertEquals("Errno::ENOENT", Failures.classOf(ruby, "File.read(Lib + '/absent')"));
      assertEquals("LoadError", Failures.classOf(ruby, "require 'link'"));
    }
    assertThrows(IllegalArgumentException.class, () -> Ruby.builder().loadPath(secret));
  }

  private void install(String name, String version, String more, String code) throws IOException {
    write(
        "specifications/%s-%s.gemspec".formatted(name, version),
        "Gem::Specification.new { |s| s.name = '%s'; s.version = '%s'; %s }"
            .formatted(name, version, more));
    write("gems/%s-%s/lib/%1$s.rb".formatted(name, version), code);
  }

  @Test
  void gemsLoadWithTheVersionsThatTheyNeed() throws IOException {
    install("tax", "1.0.0", "s.add_dependency 'rates', '~> 1.0'", "require 'rates'; require 'csv'");
    install("rates", "1.5.0", "", "RATES = '1.5'");
    install("rates", "2.0.0", "", "RATES = '2.0'");
    try (Ruby ruby = Ruby.builder().gems(folder).open()) {
      assertEquals(List.of("1.5"), ruby.eval("require 'tax'; CSV.parse_line(RATES)"));
      assertEquals("LoadError", Failures.classOf(ruby, "require 'absent'"));
      assertEquals(
          "Errno::EACCES", Failures.classOf(ruby, "File.write('" + folder + "/gems/new', '')"));
    }
  }
}
