require "etc"
require "io/console"
require "io/nonblock"
require "rbconfig"

p Etc.getpwuid(0).then { [it.name, it.uid, Etc.getpwnam(it.name) == it] }, Etc.getgrgid(0).mem.class
p Etc::Passwd.map(&:uid).include?(0), Etc.uname.keys, Etc.nprocessors.positive?, Etc.sysconf(Etc::SC_PAGESIZE) % 4096
begin
  Etc.getpwnam("no such user")
rescue ArgumentError => error
  puts error.message
end

IO.pipe do |reader, _|
  reader.nonblock = false
  p reader.nonblock { reader.nonblock? }, reader.nonblock?
  reader.winsize
rescue SystemCallError => error
  p error.class
end

File.open("/dev/ptmx", File::RDWR | File::NOCTTY) do |terminal|
  terminal.winsize = [24, 100]
  p terminal.winsize, terminal.echo?, terminal.noecho(&:echo?), terminal.raw(&:echo?), terminal.echo?
end

p RbConfig.expand(+"$(MAJOR).${MINOR}"), RbConfig::CONFIG["ruby_version"], $LOAD_PATH.include?(RbConfig::CONFIG["rubylibdir"])
