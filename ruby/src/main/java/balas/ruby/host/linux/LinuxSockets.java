package balas.ruby.host.linux;

import balas.ruby.host.Answer;
import balas.ruby.host.Descriptors;
import balas.ruby.host.OsError;
import balas.ruby.host.Sockets;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The calls on sockets. A UNIX socket has a path, so it takes the right to use files. */
record LinuxSockets(Scope scope) implements Sockets {
  private static final int NONBLOCK_CLOEXEC = 0x800 | Linux.O_CLOEXEC;
  private static final int MSG_DONTWAIT = 0x40;

  /** Bytes for a call to fill, and the length that it sets. */
  private static final class Sized {
    private static final int ROOM = 256;

    final ByteBuffer bytes = Libc.struct(ROOM);
    final ByteBuffer length = Libc.struct(Integer.BYTES).putInt(0, ROOM);

    Answer<byte[]> after(long result) {
      int count = Math.min(length.getInt(0), ROOM);
      return new Answer<>(result, result < 0 ? null : Arrays.copyOf(bytes.array(), count));
    }
  }

  @Override
  public long create(int family, int type, int protocol) {
    return family == Linux.AF_UNIX && !scope.hasFiles
        ? OsError.EACCES.result()
        : scope.adopt(scope.call("socket", family, type | NONBLOCK_CLOEXEC, protocol));
  }

  @Override
  public Answer<Descriptors.Ends> createPair(int family, int type, int protocol) {
    ByteBuffer ends = Libc.struct(2 * Integer.BYTES);
    return scope.hasFiles
        ? scope.adopt(
            scope.call("socketpair", family, type | NONBLOCK_CLOEXEC, protocol, ends), ends)
        : Answer.failed(OsError.EACCES.result());
  }

  @Override
  public long bind(int socket, byte[] address) {
    return scope.call("bind", scope.real(socket), address, address.length);
  }

  @Override
  public long listen(int socket, int backlog) {
    return scope.call("listen", scope.real(socket), backlog);
  }

  @Override
  public long connect(int socket, byte[] address) {
    return scope.call("connect", scope.real(socket), address, address.length);
  }

  @Override
  public Answer<byte[]> accept(int socket) {
    Sized peer = new Sized();
    return peer.after(
        scope.adopt(
            scope.call("accept4", scope.real(socket), peer.bytes, peer.length, NONBLOCK_CLOEXEC)));
  }

  @Override
  public long shutDown(int socket, int how) {
    return scope.call("shutdown", scope.real(socket), how);
  }

  @Override
  public long send(int socket, ByteBuffer data, int flags, byte @Nullable [] address) {
    return scope.callLong(
        "sendto",
        scope.real(socket),
        data.asReadOnlyBuffer(),
        data.remaining(),
        flags | MSG_DONTWAIT,
        address,
        address == null ? 0 : address.length);
  }

  @Override
  public Answer<byte[]> receive(int socket, byte[] data, int flags) {
    Sized sender = new Sized();
    return sender.after(
        scope.callLong(
            "recvfrom",
            scope.real(socket),
            new Libc.Filled(ByteBuffer.wrap(data)),
            data.length,
            flags | MSG_DONTWAIT,
            sender.bytes,
            sender.length));
  }

  @Override
  public long take(int socket, ByteBuffer room) {
    return scope.callLong(
        "recv", scope.real(socket), new Libc.Filled(room), room.remaining(), MSG_DONTWAIT);
  }

  @Override
  public Answer<byte[]> address(int socket, boolean ofPeer) {
    Sized address = new Sized();
    String function = ofPeer ? "getpeername" : "getsockname";
    return address.after(scope.call(function, scope.real(socket), address.bytes, address.length));
  }

  @Override
  public Answer<byte[]> option(int socket, int level, int name) {
    Sized value = new Sized();
    return value.after(
        scope.call("getsockopt", scope.real(socket), level, name, value.bytes, value.length));
  }

  @Override
  public long setOption(int socket, int level, int name, byte[] value) {
    return scope.call("setsockopt", scope.real(socket), level, name, value, value.length);
  }
}
