package balas.ruby.host;

import java.io.IOException;
import java.util.Arrays;

/**
 * Standard streams that are Java objects. Each takes this road until something needs a descriptor
 * for it, and the system's from then on.
 */
record JavaStreams(Platform.Standard standard, Platform.Connection connection, Streams system)
    implements Streams {
  private boolean isJava(int descriptor) {
    return descriptor >= 0
        && descriptor <= 2
        && (connection.lacksDescriptor(descriptor)
            || (descriptor == 0 && standard.input().isReadingAhead()));
  }

  @Override
  public long open(String path, int flags, int permissions) {
    return system.open(path, flags, permissions);
  }

  @Override
  public long close(int descriptor) {
    return system.close(descriptor);
  }

  @Override
  public long flags(int descriptor) {
    return system.flags(descriptor);
  }

  @Override
  public int read(int descriptor, byte[] bytes, int start, int length) {
    return descriptor == 0 && isJava(0)
        ? standard.input().read(bytes, start, length)
        : system.read(descriptor, bytes, start, length);
  }

  @Override
  public int write(int descriptor, byte[] bytes, int start, int length) {
    if (descriptor == 0 || !isJava(descriptor)) {
      return system.write(descriptor, bytes, start, length);
    }
    try {
      (descriptor == 1 ? standard.output() : standard.errors()).write(bytes, start, length);
      return length;
    } catch (IOException e) {
      return OsError.of(e).result();
    }
  }

  @Override
  public int poll(int[] descriptors, int[] events, int milliseconds) {
    if (descriptors.length == 1 && isJava(descriptors[0])) {
      events[0] &= eventsOf(descriptors[0], milliseconds);
      return events[0] == 0 ? 0 : 1;
    }
    Waker waker = Waker.current();
    if (waker == null || !isJava(0) || Arrays.stream(descriptors).noneMatch(each -> each == 0)) {
      return pollAll(descriptors, events, milliseconds);
    }
    standard.input().watchers.add(waker);
    try {
      return pollAll(descriptors, events, milliseconds);
    } finally {
      standard.input().watchers.remove(waker);
    }
  }

  private int pollAll(int[] descriptors, int[] events, int milliseconds) {
    int[] others = descriptors.clone();
    int[] seen = new int[events.length];
    int ready = 0;
    for (int i = 0; i < others.length; i++) {
      if (isJava(others[i])) {
        seen[i] = events[i] & eventsOf(others[i], 0);
        ready += seen[i] == 0 ? 0 : 1;
        others[i] = -1;
      }
    }
    int result = system.poll(others, events, ready > 0 ? 0 : milliseconds);
    for (int i = 0; i < events.length; i++) {
      events[i] |= seen[i];
    }
    return result < 0 ? result : result + ready;
  }

  private int eventsOf(int descriptor, int milliseconds) {
    return descriptor != 0 ? Abi.POLLOUT : standard.input().await(milliseconds) ? Abi.POLLIN : 0;
  }

  @Override
  public boolean isTerminal(int descriptor) {
    if (!isJava(descriptor)) {
      return system.isTerminal(descriptor);
    }
    return connection.posix().ownsProcess() && System.console() != null;
  }
}
