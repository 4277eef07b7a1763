package balas.ruby.host.linux;

import balas.ruby.host.Answer;
import balas.ruby.host.Hosts;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The C library's resolver. */
final class LinuxHosts implements Hosts {
  private static final int ADDRESS_INFO_SIZE = 48;
  private static final int LONGEST_NAME = 1025;

  /** AI_NUMERICHOST and AI_NUMERICSERV. */
  private static final int NUMERIC_QUERY = 0x404;

  /** NI_NUMERICHOST and NI_NUMERICSERV. */
  private static final int NUMERIC_NAMES = 3;

  @Override
  public @Nullable Answer<Lookup<Address>> literalAddresses(Query query) {
    Answer<Lookup<Address>> answer = addresses(query, query.flags() | NUMERIC_QUERY);
    return answer.value() instanceof Lookup<?> lookup && lookup.error() == 0 ? answer : null;
  }

  @Override
  public Answer<Lookup<Address>> addresses(Query query) {
    return addresses(query, query.flags());
  }

  private static Answer<Lookup<Address>> addresses(Query query, int flags) {
    ByteBuffer hints = Libc.struct(ADDRESS_INFO_SIZE);
    hints.putInt(flags).putInt(query.family());
    hints.putInt(query.type()).putInt(query.protocol());
    ByteBuffer first = Libc.struct(Long.BYTES);
    int error = code("getaddrinfo", query.host(), query.service(), hints.rewind(), first);
    if (error != 0) {
      return failure(error);
    }
    List<Address> found = new ArrayList<>();
    for (long at = first.getLong(0); at != 0; at = Libc.pointerAt(at + 40)) {
      ByteBuffer entry = Libc.struct(at, ADDRESS_INFO_SIZE);
      found.add(
          new Address(
              entry.getInt(4),
              entry.getInt(8),
              entry.getInt(12),
              ByteBuffer.wrap(Libc.bytes(entry.getLong(24), entry.getInt(16))),
              Libc.string(entry.getLong(32))));
    }
    Libc.call("freeaddrinfo", first.getLong(0));
    return success(found);
  }

  @Override
  public Answer<Lookup<String>> namesOf(byte[] address, int flags) {
    ByteBuffer host = Libc.struct(LONGEST_NAME);
    ByteBuffer service = Libc.struct(LONGEST_NAME);
    int error =
        code(
            "getnameinfo",
            address,
            address.length,
            host,
            LONGEST_NAME,
            service,
            LONGEST_NAME,
            flags);
    return error != 0
        ? failure(error)
        : success(List.of(Libc.string(host, 0), Libc.string(service, 0)));
  }

  @Override
  public @Nullable Answer<Lookup<String>> literalNamesOf(byte[] address, int flags) {
    return (flags & NUMERIC_NAMES) == NUMERIC_NAMES ? namesOf(address, flags) : null;
  }

  @Override
  public Answer<List<Link>> links() {
    ByteBuffer first = Libc.struct(Long.BYTES);
    long result = Libc.call("getifaddrs", first);
    if (result < 0) {
      return Answer.failed(result);
    }
    List<Link> found = new ArrayList<>();
    for (long at = first.getLong(0); at != 0; at = Libc.pointerAt(at)) {
      ByteBuffer entry = Libc.struct(at, 40);
      found.add(
          new Link(
              Libc.string(entry.getLong(8)),
              Libc.call("if_nametoindex", Libc.Result.UNSIGNED, entry.getLong(8)),
              entry.getInt(16),
              socketAddress(entry.getLong(24)),
              socketAddress(entry.getLong(32))));
    }
    Libc.call("freeifaddrs", first.getLong(0));
    return new Answer<>(0, found);
  }

  private static ByteBuffer socketAddress(long at) {
    int size =
        switch (at == 0 ? -1 : Libc.struct(at, Short.BYTES).getShort()) {
          case -1 -> 0;
          case 2 -> 16; // IPv4
          case 10 -> 28; // IPv6
          case 17 -> 20; // A link
          default -> Short.BYTES;
        };
    return ByteBuffer.wrap(Libc.bytes(at, size));
  }

  private static int code(String function, @Nullable Object... arguments) {
    return (int) Libc.call(function, Libc.Result.UNSIGNED, arguments);
  }

  private static <T> Answer<Lookup<T>> success(List<T> found) {
    return new Answer<>(0, new Lookup<>(found, 0, ""));
  }

  private static <T> Answer<Lookup<T>> failure(int error) {
    String message = Libc.string(Libc.call("gai_strerror", Libc.Result.POINTER, error));
    return new Answer<>(0, new Lookup<>(List.of(), error, message));
  }
}
