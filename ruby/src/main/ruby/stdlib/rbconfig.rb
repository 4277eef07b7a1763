# frozen_string_literal: true

# How this Ruby was built and where it lives.
module RbConfig
  launcher = Primitive.launcher
  library = Primitive.library_folder
  major, minor, teeny = RUBY_VERSION.split(".")
  cpu, os = RUBY_PLATFORM.split("-", 2)
  version = File.basename(library)

  TOPDIR = Primitive.home_folder

  CONFIG = {
    "prefix" => TOPDIR,
    "exec_prefix" => TOPDIR,
    "bindir" => File.dirname(launcher),
    "libdir" => "#{TOPDIR}/lib",
    "libdirname" => "libdir",
    "datadir" => "#{TOPDIR}/share",
    "mandir" => "#{TOPDIR}/share/man",
    "ridir" => "#{TOPDIR}/share/ri",
    "sysconfdir" => "/etc",
    "rubylibprefix" => File.dirname(library),
    "rubylibdir" => library,
    "rubyarchdir" => library,
    "archdir" => library,
    "topdir" => library,
    **%w[site vendor].flat_map do |party|
      folder = "#{File.dirname(library)}/#{party}_ruby"
      [["#{party}dir", folder], ["#{party}libdir", "#{folder}/#{version}"],
       ["#{party}archdir", "#{folder}/#{version}/#{RUBY_PLATFORM}"]]
    end.to_h,
    "RUBY_INSTALL_NAME" => File.basename(launcher),
    "ruby_install_name" => File.basename(launcher),
    "RUBY_BASE_NAME" => RUBY_ENGINE,
    "RUBY_SO_NAME" => RUBY_ENGINE,
    "RUBY_PROGRAM_VERSION" => RUBY_VERSION,
    "RUBY_API_VERSION" => "#{major}.#{minor}",
    "MAJOR" => major,
    "MINOR" => minor,
    "TEENY" => teeny,
    "PATCHLEVEL" => RUBY_PATCHLEVEL.to_s,
    "ruby_version" => version,
    "arch" => RUBY_PLATFORM,
    "sitearch" => RUBY_PLATFORM,
    **%w[build host target].flat_map do |role|
      [[role, "#{cpu}-unknown-#{os}"], ["#{role}_cpu", cpu], ["#{role}_vendor", "unknown"], ["#{role}_os", os],
       ["#{role}_alias", ""]]
    end.to_h,
    "UNICODE_VERSION" => "17.0.0",
    "UNICODE_EMOJI_VERSION" => "17.0",
    "EXEEXT" => "",
    "EXECUTABLE_EXTS" => "",
    "OBJEXT" => "o",
    "LIBEXT" => "a",
    "DLEXT" => "so",
    "SOEXT" => "so",
    "ENABLE_SHARED" => "no",
    "PATH_SEPARATOR" => File::PATH_SEPARATOR,
    "CROSS_COMPILING" => "no",
    "configure_args" => "",
    "program_transform_name" => "s,x,x,",

    # For building C extensions.
    "rubyhdrdir" => "#{TOPDIR}/include",
    "rubyarchhdrdir" => "#{TOPDIR}/include",
    "includedir" => "#{TOPDIR}/include",
    "CC" => "cc",
    "CXX" => "c++",
    "CPP" => "cc -E",
    "GCC" => "yes",
    "AR" => "ar",
    "ARFLAGS" => "rcD ",
    "RANLIB" => "ranlib",
    "STRIP" => "strip -S -x",
    "PKG_CONFIG" => "pkg-config",
    "optflags" => "-O2",
    "debugflags" => "-g",
    "CFLAGS" => "-O2 -g -fno-strict-aliasing -Werror=implicit-function-declaration -fPIC",
    "CXXFLAGS" => "-O2 -g -fno-strict-aliasing",
    "CCDLFLAGS" => "-fPIC",
    "WERRORFLAG" => "-Werror",
    "LDFLAGS" => "-L.",
    "LDSHARED" => "cc -shared",
    "LDSHAREDXX" => "c++ -shared",
    "LIBS" => "-lm -lpthread -ldl",
    "OUTFLAG" => "-o ",
    "COUTFLAG" => "-o ",
    "CPPOUTFILE" => "-o conftest.i",
    "LIBPATHFLAG" => " -L%1$-s",
    "RPATHFLAG" => " -Wl,-rpath,%1$-s",
    "LIBPATHENV" => "LD_LIBRARY_PATH",
    "SHELL" => "/bin/sh",
    "NULLCMD" => ":",
    "CP" => "cp",
    "RM" => "rm -f",
    "RMDIRS" => "rmdir --ignore-fail-on-non-empty -p",
    "MAKEDIRS" => "mkdir -p",
    "INSTALL" => "install -c",
    **%w[cflags cxxflags warnflags CPPFLAGS DEFS DLDFLAGS DLDLIBS ARCH_FLAG LIBRUBY LIBRUBY_A LIBRUBYARG
         LIBRUBYARG_SHARED LIBRUBYARG_STATIC].to_h { [it, ""] },
  }.transform_values(&:dup)

  MAKEFILE_CONFIG = CONFIG.transform_values(&:dup)

  # Replaces each $(NAME) or ${NAME} in the text with its setting.
  def self.expand(text, config = CONFIG)
    expanded = text.gsub(/\$\$|\$\(([^()]+)\)|\$\{([^{}]+)\}/) do |reference|
      name = $1 || $2
      next "$" unless name

      config[name] ? expand(config[name].dup, config.except(name)) : reference
    end
    expanded == text ? text : text.replace(expanded)
  end

  # The user's cache, for mkmf.
  def self.read_cache(name) = Primitive.read_cache(name)
  def self.write_cache(name, bytes) = Primitive.write_cache(name, bytes)

  # The command that starts this Ruby.
  def self.ruby = File.join(CONFIG["bindir"], CONFIG["ruby_install_name"])
end

CROSS_COMPILING = nil unless defined?(CROSS_COMPILING)
