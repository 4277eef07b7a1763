package balas.ruby.host;

/**
 * Stands for any part of {@link Posix}, and refuses every operation, those yet to come included.
 */
record Withheld(OsError error) implements java.lang.reflect.InvocationHandler {
  static Object all(OsError error) {
    Class<?>[] parts = {
      Streams.class,
      Descriptors.class,
      FileSystem.class,
      Sockets.class,
      Terminals.class,
      Processes.class,
      Inquiries.class,
      Users.class,
      Hosts.class
    };
    return java.lang.reflect.Proxy.newProxyInstance(
        Withheld.class.getClassLoader(), parts, new Withheld(error));
  }

  @Override
  public Object invoke(Object proxy, java.lang.reflect.Method operation, Object[] arguments) {
    Class<?> type = operation.getReturnType();
    if (type == int.class) {
      return error.result();
    } else if (type == long.class) {
      return (long) error.result();
    }
    return type == boolean.class ? (Object) false : Answer.failed(error.result());
  }
}
