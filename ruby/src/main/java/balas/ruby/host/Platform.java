package balas.ruby.host;

import balas.ruby.host.linux.Linux;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** All that differs between operating systems. A port implements this in a folder of its own. */
public interface Platform {
  Platform CURRENT = new Linux();

  /** The standard streams of a runtime that are Java objects. */
  record Standard(StandardInput input, OutputStream output, OutputStream errors) {}

  /** A runtime's view of the system. */
  interface Connection {
    Posix posix();

    WorkingFolder folder();

    /** Whether a standard stream is still only a Java object. */
    boolean lacksDescriptor(int standard);

    /** How many operations have returned. */
    long calls();
  }

  /** False on a system that has no port. The numbers are then only names for what Ruby defines. */
  boolean isNative();

  /** Words of the form {@code NAME=number}. */
  String numbers(Table table);

  /** Lines of a name, a number and a message. */
  String errors();

  /** The error's message in the language of the locale. */
  String localMessage(int error);

  /** For the runtime that has the process to itself. */
  Connection connect();

  /** For any other. It sees only the descriptors that it has opened, unless it is trusted. */
  Connection connect(Standard streams, Grants grants, boolean trusted);

  /** The process's variables, each as {@code NAME=value}. */
  List<String> environment() throws IOException;

  /** The process's command line, with no byte lost. */
  List<String> arguments() throws IOException;

  /** The name by which the loader knows a shared library. */
  String libraryFile(String name, int version);

  /**
   * Loads a library for ever, with all its symbols resolved and open to later ones, and gives the
   * way to their addresses, which are zero for those that it lacks.
   */
  ToLongFunction<String> loadLibrary(String path) throws IOException;

  /** Starts a {@link WasmImage}. Null if this machine cannot. */
  @Nullable Wasm mapImage(String path);

  /** A path that leads to an open file. */
  String pathOf(int descriptor);

  /** The family of a socket address, or zero if it is too short to have one. */
  int familyOf(byte[] address);

  /** The address of a UNIX socket. */
  byte[] addressOf(byte[] path);

  /** The calling thread, as {@link #interrupt} takes it. */
  long currentThread();

  /** Fails the call that the thread is in, if any, with EINTR. */
  void interrupt(long thread);
}
