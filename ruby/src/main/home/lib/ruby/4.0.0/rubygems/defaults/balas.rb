# frozen_string_literal: true

# RubyGems defines its own.
Kernel.remove_method(:gem) if Kernel.private_method_defined?(:gem)

# How RubyGems differs on Balas: where gems go, and what becomes of C extensions.
module Gem
  module Balas
    # Gems whose extension is built in or optional, and whose Ruby files work without a build.
    SELF_SUFFICIENT = %w[cgi erb racc].freeze

    # Gems whose variant for a platform holds a program and no extension, and so suits any Ruby.
    WITH_PROGRAMS = %w[litestream sass-embedded tailwindcss-ruby thruster].freeze

    autoload :Commands, File.expand_path("balas/commands", __dir__)

    # What a gem's command starts must run on Balas too.
    module ExposedCommands
      def activate_bin_path(...)
        Commands.expose
        super
      end

      def activate_and_load_bin_path(...)
        Commands.expose
        super
      end
    end

    # Each build of Balas replaces its home folder, so gems are installed in the user's.
    module UserInstallation
      def initialize(env)
        super(env["GEM_HOME"].to_s.empty? ? env.to_h.merge("GEM_HOME" => Gem.user_dir) : env)
      end
    end

    # Any version of a gem that is built in stands for the one that Balas has.
    module BuiltInFirst
      def full_require_paths = Balas.built_in?(name) ? [] : super
    end

    # Of all other gems, only the source variant matches.
    module ProgramsMatch
      def match_gem?(platform, name)
        super || (WITH_PROGRAMS.include?(name) && match_platforms?(platform, [Platform.local]))
      end
    end

    # Reading every default gem's specification would take three quarters of RubyGems' start. So the
    # build lists their features, and each is read when it is first asked for.
    module LazyDefaults
      def load_defaults
        library = "#{RbConfig::CONFIG["rubylibdir"]}/"
        loaded = $LOADED_FEATURES.filter_map { Gem.find_default_spec(it.delete_prefix(library)) if it.start_with?(library) }
        loaded.each(&:activate)
      end
    end

    def self.default_spec(feature)
      @default_features ||= File.read(File.join(Gem.default_dir, "default-features.txt"))
      start = @default_features.index("\n#{feature.delete_suffix(".rb")}\t") or return
      gem = @default_features[@default_features.index("\t", start) + 1...@default_features.index("\n", start + 1)]
      Specification.load(File.join(Gem.default_specifications_dir, "#{gem}.gemspec"))
    end

    def self.built_in?(name)
      @built_in ||= File.readlines(File.join(Gem.default_dir, "built-in.txt"), chomp: true)
      @built_in.include?(name)
    end

    # Whoever installs a release for a fix that it has must not think that they have got it.
    def self.warn_if_newer(spec)
      own = Specification.default_stubs("#{spec.name}-[0-9]*.gemspec").first
      return unless spec.version > own.version

      Gem.ui.alert_warning "#{spec.name} is built into Balas, whose #{own.version} runs in place of #{spec.version}"
    end

    def self.admit(spec)
      warn_if_newer(spec) if built_in?(spec.name)
      if built_in?(spec.name) || SELF_SUFFICIENT.include?(spec.name)
        spec.extensions = []
      elsif spec.platform != Platform::RUBY && spec.files.any?(/\.(so|bundle|jar)\z/)
        raise InstallError, "#{spec.full_name} was built for another Ruby; install its source variant (platform ruby)"
      end
    end
  end

  # CRuby loads it at start, and the library counts on that.
  autoload :BUNDLED_GEMS, "bundled_gems"

  singleton_class.remove_method :default_dir, :default_bindir, :extension_api_version, :platform_defaults

  def self.default_dir = File.join(RbConfig::CONFIG["rubylibprefix"], "gems", RbConfig::CONFIG["ruby_version"])
  def self.default_bindir = File.join(RbConfig::TOPDIR, "bin")

  # Keeps built extensions apart from those of another Ruby that shares the folder.
  def self.extension_api_version = "#{ruby_api_version}-balas"

  # Documenting a gem takes longer than installing it.
  def self.platform_defaults = { "install" => "--no-document", "update" => "--no-document" }

  require_relative "../path_support"
  singleton_class.prepend(Balas::ExposedCommands)
  PathSupport.prepend(Balas::UserInstallation)
  BasicSpecification.prepend(Balas::BuiltInFirst)
  Platform.singleton_class.prepend(Balas::ProgramsMatch)
  Specification.singleton_class.prepend(Balas::LazyDefaults)
  @path_to_default_spec_map.default_proc = ->(specs, feature) { specs[feature] = Balas.default_spec(feature) }
  self.platforms = [Platform::RUBY]
  pre_install { |installer| Balas.admit(installer.spec) || true }
  pre_install { |installer| Balas::Commands.prepare(installer) || true }
  post_install { |installer| Balas::Commands.update(installer.gem_home) }
  post_uninstall { |uninstaller| Balas::Commands.update(uninstaller.spec.base_dir) }
end
