# frozen_string_literal: true

# What `balas --package` runs. After the JDK, balas.cli.Packaging passes each option and its value.
# The script and its arguments are each the value of a "--".

require_relative "app"
require_relative "gems"
require_relative "listing"
require_relative "package"

begin
  jdk, *words = ARGV
  options = words.each_slice(2).to_a
  given = ->(name) { options.filter_map { |option, value| value if option == name } }
  script, *arguments = given["--"]
  folder = given["--package"].last
  load_path = [*given["-I"], ENV["RUBYLIB"]].join(":").split(":").select { File.directory?(it) }
  choices = options.filter_map { |option, text| Packager::Choice.new(option, text) if %w[--include --exclude].include?(option) }

  app = Packager::App.new(script, load_path:, libraries: given["-r"], choices:)
  app.unused_choices.each { warn "balas: warning: #{it} matches nothing in #{app.root}" }
  gems = app.gemfile ? Packager::Bundle.new(app) : Packager::RequiredGems.new(app)
  Packager::Package.new(folder, app:, gems:, jdk:, training: (arguments if given["--train"].any?)).build
  Packager::Listing.print(app, gems, folder)
rescue Packager::Error, SystemCallError => error
  abort "balas: cannot package #{script}: #{error.message}"
end
