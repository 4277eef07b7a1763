package balas.ruby.host;

import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The names and addresses of hosts. A look-up may wait, and cannot be interrupted. */
public interface Hosts {
  /** The arguments of {@code getaddrinfo}. */
  record Query(
      @Nullable String host,
      @Nullable String service,
      int family,
      int type,
      int protocol,
      int flags) {}

  /** One of its findings. */
  record Address(int family, int type, int protocol, ByteBuffer bytes, String canonicalName) {}

  /** What was found, which is nothing if the resolver's {@code error} is not zero. */
  record Lookup<T>(List<T> found, int error, String message) {}

  /** One address of a network interface. A missing address or mask is empty. */
  record Link(String name, long index, int flags, ByteBuffer address, ByteBuffer mask) {}

  Answer<Lookup<Address>> addresses(Query query);

  /** The same without any wait, if the query is all numbers and has findings. Otherwise null. */
  @Nullable Answer<Lookup<Address>> literalAddresses(Query query);

  /** Finds the host's name and the service's. */
  Answer<Lookup<String>> namesOf(byte[] address, int flags);

  /** The same without any wait, if the flags ask for numbers alone. Otherwise null. */
  @Nullable Answer<Lookup<String>> literalNamesOf(byte[] address, int flags);

  Answer<List<Link>> links();
}
