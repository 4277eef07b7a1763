package balas.ruby.host;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The system's databases of users, groups and hosts. An entry is a list of numbers, {@link
 * OsString}s, byte arrays and lists, in the order of its C structure.
 */
public interface NameService {
  /** The arguments of {@code getaddrinfo}. */
  record Query(
      @Nullable String host,
      @Nullable String service,
      int family,
      int type,
      int protocol,
      int flags) {}

  /** The entry with a name or an id, if any, or all entries for null. */
  List<List<Object>> users(@Nullable Object key);

  /** As {@link #users}. */
  List<List<Object>> groups(@Nullable Object key);

  /** A list of family, type, protocol, address and canonical name for each, or an error code. */
  Object addresses(Query query);

  /** A list of the host's name and the service's, or an error code. */
  Object namesOf(byte[] address, int flags);

  /** What an error code of the two above means. */
  String describe(int code);

  /** The name, flags, address and mask of each interface address. A missing address is empty. */
  List<List<Object>> interfaces();
}
