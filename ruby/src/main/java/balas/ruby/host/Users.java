package balas.ruby.host;

import java.util.List;

/** The system's databases of users and groups. A search that finds nothing gives an empty list. */
public interface Users {
  /** An entry of /etc/passwd. */
  record User(
      String name,
      String password,
      long id,
      long group,
      String fullName,
      String home,
      String shell) {}

  /** An entry of /etc/group. */
  record Group(String name, String password, long id, List<String> members) {}

  Answer<List<User>> users();

  Answer<List<User>> user(String name);

  Answer<List<User>> user(long id);

  Answer<List<Group>> allGroups();

  Answer<List<Group>> groupNamed(String name);

  Answer<List<Group>> groupNumbered(long id);
}
