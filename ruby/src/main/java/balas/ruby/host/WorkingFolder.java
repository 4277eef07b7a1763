package balas.ruby.host;

/** The folder that relative paths start at. It stays the same when it is renamed or deleted. */
public interface WorkingFolder {
  /** The path for a call of the system. The empty one names nothing, and stays as it is. */
  String resolve(String path);

  String absolute(String path);

  /** Its present path, which for one that has been deleted leads nowhere. */
  String name();
}
