package balas.ruby.host.linux;

import balas.ruby.host.Streams;
import java.nio.ByteBuffer;

/** Bytes through the C library. */
record LinuxStreams(Scope scope) implements Streams {
  private static final int POLL_ENTRY = 8;

  @Override
  public long open(String path, int flags, int permissions) {
    return scope.adopt(
        scope.call("open", scope.folder.resolve(path), flags | Linux.O_CLOEXEC, permissions));
  }

  @Override
  public long close(int descriptor) {
    int real = scope.real(descriptor);
    scope.forget(descriptor);
    return scope.call("close", real);
  }

  @Override
  public long flags(int descriptor) {
    return scope.call("fcntl", scope.real(descriptor), Linux.F_GETFL);
  }

  @Override
  public int read(int descriptor, byte[] bytes, int start, int length) {
    Libc.Filled room = new Libc.Filled(ByteBuffer.wrap(bytes, start, length));
    return (int) scope.callLong("read", scope.real(descriptor), room, length);
  }

  @Override
  public int write(int descriptor, byte[] bytes, int start, int length) {
    ByteBuffer source = ByteBuffer.wrap(bytes, start, length).asReadOnlyBuffer();
    int count = (int) scope.callLong("write", scope.real(descriptor), source, length);
    int failure = scope.passOn();
    return failure < 0 ? failure : count;
  }

  @Override
  public int poll(int[] descriptors, int[] events, int milliseconds) {
    ByteBuffer entries = Libc.struct(descriptors.length * POLL_ENTRY);
    for (int i = 0; i < descriptors.length; i++) {
      entries.putInt(scope.real(descriptors[i])).putShort((short) events[i]).putShort((short) 0);
    }
    long result = scope.call("poll", entries.rewind(), descriptors.length, milliseconds);
    for (int i = 0; i < descriptors.length; i++) {
      events[i] = entries.getShort(i * POLL_ENTRY + 6);
    }
    return (int) result;
  }

  @Override
  public boolean isTerminal(int descriptor) {
    return scope.call("isatty", scope.real(descriptor)) == 1;
  }
}
