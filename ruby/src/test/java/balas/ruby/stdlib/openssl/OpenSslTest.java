package balas.ruby.stdlib.openssl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import balas.ruby.embed.Grant;
import balas.ruby.embed.Ruby;
import balas.ruby.embed.RubyError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OpenSslTest {
  /** Of OpenSSL 3.2 and later. */
  private static final Set<String> RECENT = Set.of("SSL_get0_group_name");

  @Test
  void theLibraryHasEachDeclaredFunction() {
    assertEquals(
        List.of(),
        Declarations.functionNames().stream()
            .filter(name -> Declarations.signature(name).value() == 0 && !RECENT.contains(name))
            .toList());
  }

  @Test
  void eachFunctionThatRubyNamesIsDeclared() throws IOException {
    List<String> named = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of("src/main/ruby/stdlib/openssl"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Pattern.compile("Lib\\.([a-zA-Z]\\w+)")
            .matcher(Files.readString(file))
            .results()
            .forEach(call -> named.add(call.group(1)));
      }
    }
    assertTrue(named.size() > 100);
    assertEquals(List.of(), named.stream().filter(name -> !Declarations.has(name)).toList());
  }

  @Test
  void withoutGrantsThereAreOnlyDigestsAndRandomBytes() {
    try (Ruby ruby = Ruby.builder().open()) {
      assertEquals(
          "[64, 4]",
          ruby.eval(
                  "require 'openssl'; [OpenSSL::HMAC.hexdigest('SHA256', 'k', 'a').size, OpenSSL::Random.random_bytes(4).size].inspect")
              .toString());
      RubyError error =
          assertThrows(RubyError.class, () -> ruby.eval("OpenSSL::Cipher.new('aes-128-gcm')"));
      assertEquals("LoadError", error.rubyClass());
      assertTrue(error.getMessage().contains("libssl3"), error.getMessage());
    }
  }

  @Test
  void theLibraryOpensNoFileWithoutTheGrant() {
    try (Ruby ruby = Ruby.builder().grant(Grant.NETWORK).open()) {
      ruby.eval("require 'openssl'; OpenSSL::X509::Store.new.set_default_paths");
      assertEquals(
          "Errno::EACCES",
          assertThrows(
                  RubyError.class, () -> ruby.eval("OpenSSL::X509::Store.new.add_file('pom.xml')"))
              .rubyClass());
    }
  }

  /** CRuby's would accept any certificate. */
  @Test
  void aClientThatNamesItsHostVerifiesUnlessItIsToldNotTo() {
    try (Ruby ruby = Ruby.builder().grant(Grant.NETWORK, Grant.FILES).open()) {
      Object outcomes =
          ruby.eval(
              """
              require "openssl"
              key = OpenSSL::PKey::EC.generate("prime256v1")
              own = OpenSSL::X509::Certificate.new
              own.subject = own.issuer = OpenSSL::X509::Name.parse("/CN=app.test")
              own.public_key, own.not_before, own.not_after = key, Time.now - 60, Time.now + 60
              serving = OpenSSL::SSL::SSLContext.new.add_certificate(own.sign(key, "SHA256"), key)
              trusted = OpenSSL::X509::Store.new.add_cert(own)
              [["app.test", {}], ["app.test", {verify_mode: 0}], ["app.test", {cert_store: trusted}], ["b.test", {cert_store: trusted}]].map do |host, settings|
                context = OpenSSL::SSL::SSLContext.new
                settings.each { |name, value| context.send("#{name}=", value) }
                client, server = UNIXSocket.pair.zip([context, serving]).map { OpenSSL::SSL::SSLSocket.new(*it) }
                client.hostname = host
                server.accept_nonblock(exception: false) while Symbol === client.connect_nonblock(exception: false)
                "accepted"
              rescue OpenSSL::SSL::SSLError
                "refused"
              end.join(" ")
              """);
      assertEquals("refused accepted accepted refused", outcomes.toString());
    }
  }
}
