# How this Ruby was built and where it lives.
module RbConfig
  launcher = Primitive.launcher
  major, minor, teeny = RUBY_VERSION.split(".")
  cpu, os = RUBY_PLATFORM.split("-", 2)

  TOPDIR = File.dirname(launcher, 2)

  CONFIG = {
    "prefix" => TOPDIR,
    "bindir" => File.dirname(launcher),
    "RUBY_INSTALL_NAME" => File.basename(launcher),
    "ruby_install_name" => File.basename(launcher),
    "RUBY_BASE_NAME" => RUBY_ENGINE,
    "RUBY_PROGRAM_VERSION" => RUBY_VERSION,
    "MAJOR" => major,
    "MINOR" => minor,
    "TEENY" => teeny,
    "PATCHLEVEL" => RUBY_PATCHLEVEL.to_s,
    "ruby_version" => "#{major}.#{minor}.0",
    "arch" => RUBY_PLATFORM,
    "host_cpu" => cpu,
    "host_os" => os,
    "target_cpu" => cpu,
    "target_os" => os,
    "EXEEXT" => "",
    "DLEXT" => "so",
    "PATH_SEPARATOR" => File::PATH_SEPARATOR,
    "CROSS_COMPILING" => "no",
  }.transform_values(&:dup)

  # The command that starts this Ruby.
  def self.ruby = File.join(CONFIG["bindir"], CONFIG["ruby_install_name"])
end
