package balas.ruby.stdlib.system;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.core.io.OpenStreams;
import balas.ruby.host.Answer;
import balas.ruby.host.Descriptors;
import balas.ruby.host.Platform;
import balas.ruby.host.Sockets;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.jcodings.specific.ASCIIEncoding;

/** The primitives under the socket classes. One that gives a number may give a negated errno. */
public final class SocketCalls {
  private SocketCalls() {}

  private static Sockets sockets(Context ctx) {
    return ctx.runtime.host.posix().sockets();
  }

  @Primitive("socket_create")
  public static long create(Context ctx, int family, int type, int protocol) {
    return OpenStreams.of(ctx.runtime)
        .acquire(ctx, () -> sockets(ctx).create(family, type, protocol));
  }

  @Primitive("socket_pair")
  public static Object pair(Context ctx, int family, int type, int protocol) {
    Descriptors.Ends ends =
        Errno.check(ctx, sockets(ctx).createPair(family, type, protocol), null, "socketpair(2)");
    return SystemLibrary.toRuby(ctx, List.of(ends.first(), ends.second()));
  }

  @Primitive("socket_bind")
  public static long bind(Context ctx, int socket, RubyString address) {
    return sockets(ctx).bind(socket, address.toBytes());
  }

  @Primitive("socket_listen")
  public static long listen(Context ctx, int socket, int backlog) {
    ctx.runtime.serves = true;
    return sockets(ctx).listen(socket, backlog);
  }

  @Primitive("socket_connect")
  public static long connect(Context ctx, int socket, RubyString address) {
    return sockets(ctx).connect(socket, address.toBytes());
  }

  /** The new descriptor and its peer's address, or an error alone. */
  @Primitive("socket_accept")
  public static Object accept(Context ctx, int socket) {
    Answer<byte[]> accepted = sockets(ctx).accept(socket);
    byte[] peer = accepted.value();
    return peer == null
        ? (Object) accepted.result()
        : RubyArray.of(ctx, accepted.result(), binary(ctx, peer));
  }

  @Primitive("socket_shut_down")
  public static long shutDown(Context ctx, int socket, int how) {
    return sockets(ctx).shutDown(socket, how);
  }

  @Primitive("socket_send")
  public static long send(Context ctx, int socket, RubyString data, int flags, Object address) {
    byte[] target = address == NIL ? null : Convert.toStr(ctx, address).toBytes();
    return sockets(ctx)
        .send(socket, ByteBuffer.wrap(data.bytes(), data.start, data.length), flags, target);
  }

  /** The count, the data and its sender's address, or an error alone. */
  @Primitive("socket_receive")
  public static Object receive(Context ctx, int socket, int length, int flags) {
    byte[] data = new byte[length];
    Answer<byte[]> received = sockets(ctx).receive(socket, data, flags);
    byte[] sender = received.value();
    long count = received.result();
    return sender == null
        ? (Object) count
        : RubyArray.of(
            ctx,
            count,
            binary(ctx, count < length ? Arrays.copyOf(data, (int) count) : data),
            binary(ctx, sender));
  }

  @Primitive("socket_address")
  public static RubyString address(Context ctx, int socket, boolean ofPeer) {
    String function = ofPeer ? "getpeername(2)" : "getsockname(2)";
    return binary(ctx, Errno.check(ctx, sockets(ctx).address(socket, ofPeer), null, function));
  }

  @Primitive("socket_option")
  public static RubyString option(Context ctx, int socket, int level, int name) {
    return binary(
        ctx, Errno.check(ctx, sockets(ctx).option(socket, level, name), null, "getsockopt(2)"));
  }

  @Primitive("socket_set_option")
  public static long setOption(Context ctx, int socket, int level, int name, RubyString value) {
    return sockets(ctx).setOption(socket, level, name, value.toBytes());
  }

  @Primitive("socket_family")
  public static int family(RubyString address) {
    return Platform.CURRENT.familyOf(address.toBytes());
  }

  @Primitive("socket_path_address")
  public static RubyString pathAddress(Context ctx, RubyString path) {
    return binary(ctx, Platform.CURRENT.addressOf(path.toBytes()));
  }

  private static RubyString binary(Context ctx, byte[] bytes) {
    return RubyString.of(ctx, bytes, ASCIIEncoding.INSTANCE);
  }
}
