# frozen_string_literal: true

module Gem
  module Balas
    # The commands in the installation's bin folder, which is what version managers put on PATH.
    module Commands
      FOLDER = RbConfig::CONFIG["bindir"]
      TEMPLATE = File.join(RbConfig::TOPDIR, "lib/command")
      WAS_ON_PATH = ENV["PATH"].to_s.split(":").any? { File.identical?(it, FOLDER) }

      # RubyGems would warn that the commands will not run.
      module Reachable
        def check_that_user_bin_dir_is_in_path(*) = nil
      end

      class << self
        # The script behind a command.
        def find(name) = script(name) || abort("balas: no installed gem has the command #{name}")

        # Makes `ruby`, `gem` and the rest mean Balas's in child processes.
        def expose
          return unless installed?

          path = ENV["PATH"].to_s.split(":")
          ruby = path.map { "#{it}/ruby" }.find { File.executable?(it) }
          return if path.include?(Gem.default_bindir) && ruby && File.identical?(ruby, Gem.ruby)

          ENV["PATH"] = ([Gem.default_bindir, FOLDER] | path).join(":")
        end

        def prepare(installer) = (installer.extend(Reachable) if WAS_ON_PATH && offers?(installer.gem_home))

        # Offers the commands of the gems in the user's folder, and withdraws those that have gone.
        def update(gem_home)
          return unless offers?(gem_home)

          text = File.read(TEMPLATE)
          (Dir.glob("*", base: Gem.bindir(Gem.user_dir)) - Dir.children(FOLDER)).each do |name|
            File.write("#{FOLDER}/#{name}", text, perm: 0o755)
          end
          Dir.glob("*", base: FOLDER).reject { script(it) }.map { "#{FOLDER}/#{it}" }.each do |file|
            FileUtils.rm_f(file) if File.size?(file) == text.bytesize && File.read(file) == text
          end
        end

        private

        # An embedded runtime has no command.
        def installed? = File.absolute_path?(FOLDER)

        def offers?(gem_home) = installed? && gem_home == Gem.user_dir && File.writable?(FOLDER)

        def script(name)
          [Gem.default_bindir, Gem.bindir, Gem.bindir(Gem.user_dir)].map { "#{it}/#{name}" }.find { File.file?(it) }
        end
      end
    end
  end
end
