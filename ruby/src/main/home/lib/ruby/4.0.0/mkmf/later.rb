# frozen_string_literal: true

module MakeMakefile
  # What mkmf has gained since the bundled one.
  module Later
    # A command may be a list of words, with an environment first.
    def xsystem(command, options = nil)
      super(command_line(command), options)
    end

    def xpopen(command, ...)
      super(command_line(command), ...)
    end

    def pkg_config(package, *options)
      $PKGCONFIG ||= with_config("pkg-config", RbConfig::CONFIG["PKG_CONFIG"]).then { it if find_executable0(it) }
      before = ENV["PKG_CONFIG_PATH"]
      folders = dir_config(package).last&.split(File::PATH_SEPARATOR)&.map { "#{it}/pkgconfig" }
      ENV["PKG_CONFIG_PATH"] = [*folders, *before].join(File::PATH_SEPARATOR) if folders
      super(package, options.empty? ? nil : options.join(" --"))
    ensure
      ENV["PKG_CONFIG_PATH"] = before
    end

    # Asking again gives the first answer.
    def dir_config(target, *defaults)
      known = ($dir_configs ||= {})
      defaults.none? && known[target] || known[target] = super
    end

    def conftest_source = CONFTEST_C

    private

    def command_line(command)
      return command unless command.is_a?(Array)

      settings, words = command.partition { it.is_a?(Hash) }
      [*settings.flat_map { |env| env.map { |name, value| "#{name}=#{value.shellescape}" } }, words.shelljoin].join(" ")
    end
  end

  prepend Later

  # The checks as a C++ compiler makes them.
  module CXX
    include MakeMakefile
    extend self

    def cc_command(options = "") = as_cxx { super }
    def link_command(...) = as_cxx { super }

    private

    def as_cxx
      flags, $CFLAGS = $CFLAGS, "#{$CXXFLAGS} -x c++"
      yield.sub(RbConfig::CONFIG["CC"]) { RbConfig::CONFIG["CXX"] }.sub(CONFTEST_C) { "#{CONFTEST_C} -x none" }
    ensure
      $CFLAGS = flags
    end
  end

  LANGUAGES = { "C" => self, "C++" => CXX }

  def self.[](language) = LANGUAGES.fetch(language)

  def self.[]=(language, checks)
    LANGUAGES[language] = checks
  end
end
