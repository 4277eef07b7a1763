package balas.ruby.host;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** The name service of Linux's C library. */
final class SystemNames implements NameService {
  private static final int ADDRESS_INFO_SIZE = 48;
  private static final int LONGEST_NAME = 1025;

  /** The sizes of the addresses of IPv4, of IPv6 and of a link. */
  private static final Map<Short, Integer> ADDRESS_SIZES =
      Map.of((short) 2, 16, (short) 10, 28, (short) 17, 20);

  @Override
  public List<List<Object>> users(@Nullable Object key) {
    return entries(
        "pw",
        "uid",
        key,
        address -> {
          ByteBuffer entry = Libc.struct(address, 48);
          return List.of(
              text(entry, 0),
              text(entry, 8),
              Integer.toUnsignedLong(entry.getInt(16)),
              Integer.toUnsignedLong(entry.getInt(20)),
              text(entry, 24),
              text(entry, 32),
              text(entry, 40));
        });
  }

  @Override
  public List<List<Object>> groups(@Nullable Object key) {
    return entries(
        "gr",
        "gid",
        key,
        address -> {
          ByteBuffer entry = Libc.struct(address, 32);
          List<String> members = new ArrayList<>();
          for (long at = entry.getLong(24); pointerAt(at) != 0; at += Long.BYTES) {
            members.add(Libc.string(pointerAt(at)));
          }
          return List.of(
              text(entry, 0), text(entry, 8), Integer.toUnsignedLong(entry.getInt(16)), members);
        });
  }

  private static List<List<Object>> entries(
      String database, String id, @Nullable Object key, LongFunction<List<Object>> reader) {
    // The C library answers in memory that all threads share.
    synchronized (Libc.class) {
      if (key != null) {
        String function = "get" + database + (key instanceof String ? "nam" : id);
        long address = Libc.call(function, SystemCall.Result.POINTER, key);
        return address > 0 ? List.of(reader.apply(address)) : List.of();
      }
      List<List<Object>> all = new ArrayList<>();
      Libc.call("set" + database + "ent", SystemCall.Result.UNSIGNED);
      for (long address;
          (address = Libc.call("get" + database + "ent", SystemCall.Result.POINTER)) > 0; ) {
        all.add(reader.apply(address));
      }
      Libc.call("end" + database + "ent", SystemCall.Result.UNSIGNED);
      return all;
    }
  }

  @Override
  public Object addresses(Query query) {
    ByteBuffer hints = Linux.struct(ADDRESS_INFO_SIZE);
    hints
        .putInt(query.flags())
        .putInt(query.family())
        .putInt(query.type())
        .putInt(query.protocol());
    ByteBuffer first = Linux.struct(Long.BYTES);
    int code =
        code("getaddrinfo", orNull(query.host()), orNull(query.service()), hints.rewind(), first);
    if (code != 0) {
      return code;
    }
    List<List<Object>> found = new ArrayList<>();
    for (long address = first.getLong(0); address != 0; address = pointerAt(address + 40)) {
      ByteBuffer entry = Libc.struct(address, ADDRESS_INFO_SIZE);
      found.add(
          List.of(
              entry.getInt(4),
              entry.getInt(8),
              entry.getInt(12),
              bytes(entry.getLong(24), entry.getInt(16)),
              text(entry, 32)));
    }
    Libc.call("freeaddrinfo", SystemCall.Result.UNSIGNED, first.getLong(0));
    return found;
  }

  @Override
  public Object namesOf(byte[] address, int flags) {
    ByteBuffer host = Linux.struct(LONGEST_NAME);
    ByteBuffer service = Linux.struct(LONGEST_NAME);
    int code =
        code(
            "getnameinfo",
            ByteBuffer.wrap(address),
            address.length,
            host,
            LONGEST_NAME,
            service,
            LONGEST_NAME,
            flags);
    return code != 0 ? code : List.of(terminated(host.array()), terminated(service.array()));
  }

  @Override
  public String describe(int code) {
    return Libc.string(Libc.call("gai_strerror", SystemCall.Result.POINTER, code));
  }

  @Override
  public List<List<Object>> interfaces() {
    ByteBuffer first = Linux.struct(Long.BYTES);
    List<List<Object>> found = new ArrayList<>();
    if (code("getifaddrs", first) == 0) {
      for (long address = first.getLong(0); address != 0; address = pointerAt(address)) {
        ByteBuffer entry = Libc.struct(address, 40);
        found.add(
            List.of(
                text(entry, 8),
                entry.getInt(16),
                socketAddress(entry.getLong(24)),
                socketAddress(entry.getLong(32))));
      }
      Libc.call("freeifaddrs", SystemCall.Result.UNSIGNED, first.getLong(0));
    }
    return found;
  }

  private static byte[] socketAddress(long address) {
    return address == 0
        ? new byte[0]
        : bytes(address, ADDRESS_SIZES.getOrDefault(Libc.struct(address, 2).getShort(0), 2));
  }

  private static int code(String function, Object... arguments) {
    return (int) Libc.call(function, SystemCall.Result.UNSIGNED, arguments);
  }

  private static Object orNull(@Nullable String text) {
    return text == null ? 0 : text;
  }

  private static long pointerAt(long address) {
    return Libc.struct(address, Long.BYTES).getLong(0);
  }

  private static String text(ByteBuffer entry, int offset) {
    return entry.getLong(offset) == 0 ? "" : Libc.string(entry.getLong(offset));
  }

  private static byte[] bytes(long address, int length) {
    byte[] bytes = new byte[length];
    Libc.struct(address, length).get(bytes);
    return bytes;
  }

  private static String terminated(byte[] bytes) {
    int length = 0;
    while (bytes[length] != 0) {
      length++;
    }
    return OsString.decode(bytes, 0, length);
  }
}
