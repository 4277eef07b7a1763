package balas.ruby.bytecode.store;

import balas.ruby.host.Host;
import java.lang.reflect.Proxy;
import java.util.Map;

/** A host that keeps its cache in a map and refuses all else. */
final class CacheOnlyHost {
  private CacheOnlyHost() {}

  static Host over(Map<String, byte[]> cache) {
    return (Host)
        Proxy.newProxyInstance(
            Host.class.getClassLoader(),
            new Class<?>[] {Host.class},
            (host, method, arguments) ->
                switch (method.getName()) {
                  case "readCache" -> cache.get((String) arguments[0]);
                  case "writeCache" -> cache.put((String) arguments[0], (byte[]) arguments[1]);
                  default -> throw new UnsupportedOperationException(method.getName());
                });
  }
}
