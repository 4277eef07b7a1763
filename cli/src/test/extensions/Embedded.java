import balas.ruby.embed.Grant;
import balas.ruby.embed.Ruby;
import java.nio.file.Path;

/** An extension needs a grant, belongs to one runtime, and does not take the host with it. */
void main(String[] arguments) {
  Ruby.Builder builder = Ruby.builder().loadPath(Path.of(arguments[0]));
  String load = "begin; require 'probe'; rescue LoadError; $!.message[/.*(?= - )/]; end";
  try (Ruby refused = builder.open();
      Ruby owner = builder.grant(Grant.EXTENSIONS).open();
      Ruby second = builder.open()) {
    IO.println(refused.eval(load));
    IO.println(owner.eval(load));
    IO.println(second.eval(load));
    IO.println(owner.eval("Probe.count_to(3).then { [it.next, it.next, Probe.successor('1')] }.inspect"));
    IO.println(owner.eval("begin; Probe.crash(8); rescue Exception; $!.message[/.*(?=:)/]; end"));
  }
}
