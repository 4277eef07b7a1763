# frozen_string_literal: true

module Packager
  # Tells the user what a package holds, and what it does not.
  module Listing
    class << self
      def print(app, gems, folder)
        app.alone? ? section("app:", "#{app.script} alone, as its folder is not its own") : files("app:", app.own)
        app.outside.each { files("also:", it) }
        section("gems:", gems.specs.map(&:full_name).sort.join(", ")) if gems.specs.any?
        section("run:", File.join(folder, "bin", app.name))
      end

      private

      def files(label, selection)
        section(label, "these files in #{selection.folder.delete_prefix("#{Dir.pwd}/")}", *selection.files)
        section("not:", *selection.left_out.map { |path, reason| "#{path} (#{reason})" })
      end

      def section(label, *lines) = lines.each_with_index { |line, index| puts (index.zero? ? label : "").ljust(6) + line }
    end
  end
end
