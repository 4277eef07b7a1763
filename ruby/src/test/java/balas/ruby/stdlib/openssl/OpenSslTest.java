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
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OpenSslTest {
  /** Of OpenSSL 3.2 and later. */
  private static final Set<String> RECENT = Set.of("SSL_get0_group_name");

  /** A function's name in a call or as a Symbol, but no option such as NO_TLSv1. */
  private static final Pattern SPELLED =
      Pattern.compile(
          "(?<=Lib\\.)[a-zA-Z]\\w+|(?<=[^:]:|[\\[ ])(?!NO_)(?:[A-Z][A-Z\\d]+|i2d|d2i)_\\w*[a-z]\\w*");

  @Test
  void theLibraryHasEachDeclaredFunction() {
    assertEquals(
        List.of(),
        Declarations.functionNames().stream()
            .filter(name -> Declarations.signature(name).value() == 0 && !RECENT.contains(name))
            .toList());
  }

  @Test
  void rubyNamesJustTheDeclaredFunctions() throws IOException {
    Set<String> named = new TreeSet<>(composedNames());
    try (Stream<Path> files = Files.walk(Path.of("src/main/ruby/stdlib"))) {
      for (Path file : files.filter(it -> it.toString().matches(".*/openssl.*\\.rb")).toList()) {
        SPELLED
            .matcher(Files.readString(file).replaceAll("(?m)^ *#.*", ""))
            .results()
            .forEach(name -> named.add(name.group()));
      }
    }
    assertEquals(List.of(), named.stream().filter(name -> !Declarations.has(name)).toList());
    assertEquals(
        List.of(),
        Declarations.functionNames().stream().filter(name -> !named.contains(name)).toList());
  }

  /** The functions that are sought when each method of the classes that compose names is tried. */
  private static List<String> composedNames() {
    try (Ruby ruby = Ruby.builder().grant(Grant.NETWORK).open()) {
      Object names =
          ruby.eval(
              """
              require "openssl"
              include OpenSSL
              sought = []
              OpenSSL.const_get(:Lib).singleton_class.prepend(Module.new do
                define_method(:method_missing) { |name, *arguments, &block| sought << name and super(name, *arguments, &block) }
              end)
              key = PKey::EC.generate("prime256v1")
              values = [0, "x", nil, key, [], PKey::DH.allocate]
              types = [X509::Certificate, X509::Request, X509::CRL, X509::Revoked, X509::Store, X509::StoreContext, SSL::SSLContext,
                       OCSP::CertificateId, OCSP::Request, OCSP::Response, OCSP::BasicResponse, OCSP::SingleResponse]
              def attempt = (yield rescue nil)
              types.each do |type|
                attempt { type.new }
                attempt { type.new("x") }
                (type.instance_methods - Object.instance_methods + [:dup]).product([[], *values.map { [it] }, [key, nil]]) do |name, arguments|
                  attempt { (attempt { type.new } || attempt { type.new(X509::Store.new) } || type.allocate).public_send(name, *arguments) }
                end
              end
              %i[GFp GF2m].each { |field| attempt { PKey::EC::Group.new(field, 1, 1, 1) } }
              sought.join(" ")
              """);
      return List.of(names.toString().split(" ", -1));
    }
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
