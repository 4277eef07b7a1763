# frozen_string_literal: true

require "rubygems"

# Two ways to find an app's gems. Neither runs the app.
module Packager
  # The installed gems that the app names in a literal `gem`, `require` or `autoload`, and those that they need.
  class RequiredGems
    GEM = /^\s*gem[ (]+((?:["'][^"'\n]+["'][, ]*)+)/
    FEATURE = /^[^#\n]*?\b(?:require[ (]+|autoload[ (]+:\w+, *)["']([^"'#\n]+)["']/

    attr_reader :specs

    def initialize(app)
      code = app.sources.map { File.read(it, encoding: "UTF-8").scrub }.join("\n")
      code.scan(GEM) { |(arguments)| activate(*arguments.scan(/["']([^"']+)["']/).flatten) }
      (app.libraries | code.scan(FEATURE).flatten).each do |feature|
        Gem.try_activate(feature) unless app.load_path.any? { File.file?("#{it}/#{feature}.rb") }
      end
      Gem.finish_resolve
      @specs = Gem.loaded_specs.values.reject(&:default_gem?)
    rescue Gem::LoadError, Gem::Exception => error
      raise Error, error.message
    end

    def lockfile = nil

    def checkout(_spec) = nil

    private

    # The line may be one that never runs, so a gem that is missing does not stop the packaging.
    def activate(name, *requirements)
      gem(name, *requirements)
    rescue Gem::MissingSpecError, Gem::Requirement::BadRequirementError
      warn "balas: warning: leaving out the gem #{[name, *requirements].join(" ")}, which is not installed"
    end
  end

  # The gems of a Gemfile.
  class Bundle
    attr_reader :specs, :lockfile

    def initialize(app)
      ENV["BUNDLE_GEMFILE"] = app.gemfile
      require "bundler"
      @specs = Bundler.definition.specs.reject { it.name == "bundler" || it.default_gem? }
      @lockfile = Bundler.definition.to_lock
      specs.select { it.source.path? }.each do |spec|
        folder = File.realpath(spec.full_gem_path)
        raise Error, "the gem #{spec.name} has a path outside #{app.root}" unless app.holds?(folder)
        raise Error, "the gem #{spec.name} lies in a folder that is left out; ask for it with --include" unless app.takes?(folder)
      end
    rescue Bundler::BundlerError => error
      raise Error, error.message.strip
    end

    # The folder of a gem that comes from git.
    def checkout(spec) = (spec.source.path.to_s if spec.source.is_a?(Bundler::Source::Git))

    def groups_left_out = Bundler.settings[:without].join(":")
  end
end
