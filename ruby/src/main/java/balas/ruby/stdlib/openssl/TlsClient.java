package balas.ruby.stdlib.openssl;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.List;
import javax.net.ssl.SNIHostName;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLEngineResult;
import javax.net.ssl.SSLEngineResult.HandshakeStatus;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.TrustManager;
import org.jcodings.specific.ASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** One connection's TLS state. SSLSocket carries the bytes between it and the network. */
public final class TlsClient extends RubyBasicObject {
  /** Holds any record, sealed or open. */
  private static final int RECORD_ROOM = 1 << 16;

  private final SSLEngine engine;
  private final PeerChain peer;
  private final ByteBuffer scratch = ByteBuffer.allocate(RECORD_ROOM);
  private final RubyString incoming;
  private boolean established;

  private TlsClient(Context ctx, SSLEngine engine, PeerChain peer) {
    super(ctx.classes.object.bareShape);
    this.engine = engine;
    this.peer = peer;
    incoming = RubyString.buffer(ctx, 0, ASCIIEncoding.INSTANCE);
  }

  private static RaiseException error(Context ctx, Exception cause) {
    return ctx.errors.raise("OpenSSL::SSL::SSLError", String.valueOf(cause.getMessage()));
  }

  @Primitive("tls_open")
  public static TlsClient open(Context ctx, Object host, RubyArray versions, RubyArray protocols) {
    try {
      PeerChain peer = new PeerChain();
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(null, new TrustManager[] {peer}, null);
      SSLEngine engine = context.createSSLEngine();
      engine.setUseClientMode(true);
      SSLParameters parameters = engine.getSSLParameters();
      parameters.setProtocols(strings(versions));
      parameters.setApplicationProtocols(strings(protocols));
      if (host != NIL) {
        parameters.setServerNames(List.of(new SNIHostName(Convert.toStr(ctx, host).toBytes())));
      }
      engine.setSSLParameters(parameters);
      engine.beginHandshake();
      return new TlsClient(ctx, engine, peer);
    } catch (GeneralSecurityException | SSLException | IllegalArgumentException e) {
      throw error(ctx, e);
    }
  }

  private static String[] strings(RubyArray array) {
    return Arrays.stream(array.toArray()).map(Object::toString).toArray(String[]::new);
  }

  /** Takes bytes from the network, and returns the application data of the whole records. */
  @Primitive("tls_receive")
  public static RubyString receive(Context ctx, TlsClient client, RubyString bytes) {
    RubyString incoming = client.incoming;
    incoming.appendBytes(bytes, 0, bytes.length);
    RubyString plain = RubyString.buffer(ctx, incoming.length, ASCIIEncoding.INSTANCE);
    try {
      for (int consumed = 1; consumed > 0 && incoming.length > 0; ) {
        // The engine may decrypt in place.
        incoming.modify(incoming.length);
        ByteBuffer source = ByteBuffer.wrap(incoming.bytes, incoming.start, incoming.length);
        consumed = client.settle(client.engine.unwrap(source, client.scratch.clear()), plain);
        incoming.narrow(consumed, incoming.length - consumed);
      }
    } catch (SSLException e) {
      throw error(ctx, e);
    }
    return plain;
  }

  /** The bytes for the network that carry {@code data}, after any that the protocol owes. */
  @Primitive("tls_seal")
  public static RubyString seal(Context ctx, TlsClient client, RubyString data) {
    ByteBuffer source = ByteBuffer.wrap(data.bytes, data.start, data.length);
    RubyString sealed = RubyString.buffer(ctx, 0, ASCIIEncoding.INSTANCE);
    try {
      while (source.hasRemaining()
          || client.engine.getHandshakeStatus() == HandshakeStatus.NEED_WRAP) {
        client.settle(client.engine.wrap(source, client.scratch.clear()), sealed);
        if (client.scratch.position() == 0) {
          break;
        }
      }
    } catch (SSLException e) {
      throw error(ctx, e);
    }
    if (source.hasRemaining()) {
      throw ctx.errors.raise("OpenSSL::SSL::SSLError", "SSL_write: protocol is shutdown");
    }
    return sealed;
  }

  /** Collects a step's output, runs the work that it left, and returns what it consumed. */
  private int settle(SSLEngineResult result, RubyString output) {
    output.appendBytes(scratch.array(), 0, scratch.position());
    established |= result.getHandshakeStatus() == HandshakeStatus.FINISHED;
    for (Runnable task = engine.getDelegatedTask();
        task != null;
        task = engine.getDelegatedTask()) {
      task.run();
    }
    return result.bytesConsumed();
  }

  @Primitive("tls_established")
  public static boolean isEstablished(TlsClient client) {
    return client.established;
  }

  /** Whether the server has said that it will send no more. */
  @Primitive("tls_ended")
  public static boolean hasEnded(TlsClient client) {
    return client.engine.isInboundDone();
  }

  @Primitive("tls_shut_down")
  public static void shutDown(TlsClient client) {
    client.engine.closeOutbound();
  }

  @Primitive("tls_peer_chain")
  public static @Nullable RubyArray peerChain(Context ctx, TlsClient client) {
    return client.peer.certificates == null
        ? null
        : Certificates.encode(ctx, client.peer.certificates);
  }

  /** The version, the cipher suite and the application protocol that were agreed on. */
  @Primitive("tls_agreement")
  public static RubyArray agreement(Context ctx, TlsClient client) {
    String protocol = client.engine.getApplicationProtocol();
    return RubyArray.of(
        ctx,
        RubyString.of(ctx, client.engine.getSession().getProtocol()),
        RubyString.of(ctx, client.engine.getSession().getCipherSuite()),
        protocol == null || protocol.isEmpty() ? NIL : RubyString.of(ctx, protocol));
  }
}
