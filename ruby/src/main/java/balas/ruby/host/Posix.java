package balas.ruby.host;

import org.jspecify.annotations.Nullable;

/**
 * The operations of the system, in parts that are granted or withheld whole. Each returns the
 * negated errno if it fails: see {@link OsError#result}. Descriptors 0 to 2 are the host's standard
 * streams, which need not be those of the process. Every new descriptor is close-on-exec.
 *
 * @param process null unless the runtime has the process to itself
 */
public record Posix(
    Streams streams,
    Descriptors descriptors,
    FileSystem files,
    Sockets sockets,
    Terminals terminals,
    Processes processes,
    Inquiries inquiries,
    Users users,
    Hosts hosts,
    @Nullable OwnProcess process) {

  public boolean ownsProcess() {
    return process != null;
  }

  Posix with(Streams others) {
    return with(others, descriptors, files);
  }

  Posix with(Streams otherStreams, Descriptors otherDescriptors, FileSystem otherFiles) {
    return new Posix(
        otherStreams,
        otherDescriptors,
        otherFiles,
        sockets,
        terminals,
        processes,
        inquiries,
        users,
        hosts,
        process);
  }

  /** With each part that is not granted failing with the error. */
  Posix limitedTo(Grants grants, OsError error) {
    Object withheld = Withheld.all(error);
    boolean any = grants.descriptors();
    return new Posix(
        any ? streams : (Streams) withheld,
        any ? descriptors : (Descriptors) withheld,
        grants.files() ? files : (FileSystem) withheld,
        grants.network() ? sockets : (Sockets) withheld,
        any ? terminals : (Terminals) withheld,
        grants.processes() ? processes : (Processes) withheld,
        any ? inquiries : (Inquiries) withheld,
        grants.files() || grants.network() ? users : (Users) withheld,
        grants.network() ? hosts : (Hosts) withheld,
        process);
  }
}
