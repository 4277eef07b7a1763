# frozen_string_literal: true

# What `balas --package` runs. balas.cli.Packaging supplies the arguments.

require_relative "app"
require_relative "gems"
require_relative "package"

begin
  folder, script, jdk, load_path, library_count, *libraries = ARGV
  train, *training = libraries.slice!(library_count.to_i..)
  load_path = "#{load_path}:#{ENV["RUBYLIB"]}".split(":").select { File.directory?(it) }
  app = Packager::App.new(script, load_path:, libraries:)
  gems = app.gemfile ? Packager::Bundle.new(app) : Packager::RequiredGems.new(app)
  package = Packager::Package.new(folder, app:, gems:, jdk:, training: train && training)
  package.build

  puts "app:  #{app.alone? ? "#{app.script} alone, as its folder is not its own" : "the files in #{app.root.delete_prefix("#{Dir.pwd}/")}"}"
  app.outside_folders.each { puts "also: the files in #{it}" }
  puts "gems: #{gems.specs.map(&:full_name).sort.join(", ")}" if gems.specs.any?
  puts "run:  #{File.join(folder, "bin", app.name)}"
rescue Packager::Error, SystemCallError => error
  abort "balas: cannot package #{script}: #{error.message}"
end
