package balas.ruby.stdlib.system;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.core.common.Paths;
import balas.ruby.core.thread.Blocking;
import balas.ruby.host.Answer;
import balas.ruby.host.Hosts;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The primitives that look up hosts. A look-up gives its findings, an error code and a message. */
public final class HostLookups {
  private HostLookups() {}

  /** Finds the family, type, protocol, address and canonical name of each. */
  @Primitive("resolve_addresses")
  public static Object addresses(
      Context ctx, Object host, Object service, int family, int type, int protocol, int flags) {
    Hosts.Query query =
        new Hosts.Query(toName(ctx, host), toName(ctx, service), family, type, protocol, flags);
    Hosts hosts = ctx.runtime.host.posix().hosts();
    Answer<Hosts.Lookup<Hosts.Address>> literal = hosts.literalAddresses(query);
    return toRuby(
        ctx,
        literal != null ? literal : await(ctx, () -> hosts.addresses(query)),
        found ->
            List.of(
                found.family(),
                found.type(),
                found.protocol(),
                found.bytes(),
                found.canonicalName()));
  }

  /** Finds the host's name and the service's. */
  @Primitive("resolve_names")
  public static Object names(Context ctx, RubyString address, int flags) {
    byte[] bytes = address.toBytes();
    Hosts hosts = ctx.runtime.host.posix().hosts();
    Answer<Hosts.Lookup<String>> literal = hosts.literalNamesOf(bytes, flags);
    return toRuby(
        ctx,
        literal != null ? literal : await(ctx, () -> hosts.namesOf(bytes, flags)),
        name -> name);
  }

  @Primitive("interface_addresses")
  public static Object interfaceAddresses(Context ctx) {
    List<Object> links = new ArrayList<>();
    for (Hosts.Link link :
        Errno.check(ctx, ctx.runtime.host.posix().hosts().links(), null, "getifaddrs")) {
      links.add(List.of(link.name(), link.index(), link.flags(), link.address(), link.mask()));
    }
    return SystemLibrary.toRuby(ctx, links);
  }

  /** A look-up cannot be interrupted, so it runs on a thread that its caller may abandon. */
  private static <T> T await(Context ctx, Callable<T> lookUp) {
    FutureTask<T> task = new FutureTask<>(lookUp);
    Thread.ofPlatform().daemon().name("balas-resolver").start(task);
    try {
      return Blocking.<T, ExecutionException>run(ctx, task::get);
    } catch (ExecutionException e) {
      throw new IllegalStateException(e);
    }
  }

  private static <T> Object toRuby(
      Context ctx, Answer<Hosts.Lookup<T>> answer, Function<T, Object> fields) {
    Hosts.Lookup<T> lookup = Errno.check(ctx, answer, null, "name service");
    return SystemLibrary.toRuby(
        ctx,
        List.of(lookup.found().stream().map(fields).toList(), lookup.error(), lookup.message()));
  }

  private static @Nullable String toName(Context ctx, Object name) {
    return name == NIL ? null : Paths.toCString(ctx, name);
  }
}
