package balas.ruby.host;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Operations on sockets. New ones do not block. An address is the bytes of a {@code sockaddr}. */
public interface Sockets {
  long create(int family, int type, int protocol);

  Answer<Descriptors.Ends> createPair(int family, int type, int protocol);

  long bind(int socket, byte[] address);

  long listen(int socket, int backlog);

  long connect(int socket, byte[] address);

  /** The result is the new descriptor, and the value its peer's address. */
  Answer<byte[]> accept(int socket);

  long shutDown(int socket, int how);

  /** Never waits. */
  long send(int socket, ByteBuffer data, int flags, byte @Nullable [] address);

  /** Never waits. The result is the count of bytes, and the value their sender's address. */
  Answer<byte[]> receive(int socket, byte[] data, int flags);

  /** Never waits. Returns the count of bytes. */
  long take(int socket, ByteBuffer room);

  Answer<byte[]> address(int socket, boolean ofPeer);

  Answer<byte[]> option(int socket, int level, int name);

  long setOption(int socket, int level, int name, byte[] value);
}
