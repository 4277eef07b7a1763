# frozen_string_literal: true

module Packager
  # A line in the syntax of .gitignore. It is matched by bytes, against a path below some folder.
  class Pattern
    FLAGS = File::FNM_PATHNAME | File::FNM_DOTMATCH

    def initialize(text)
      text = text.b
      @folders_only = text.end_with?("/")
      text = text.chomp("/")
      @anchored = text.include?("/")
      @glob = @anchored ? text.sub(%r{\A\.?/}, "").sub(%r{/\*\*\z}, "/**/*") : "**/#{text}"
    end

    def match?(path, folder:) = (folder || !@folders_only) && File.fnmatch?(@glob, path.b, FLAGS)

    # Whether it gives the file's name in full, with no wildcard.
    def spells?(path) = File.basename(@glob) == File.basename(path).b && match?(path, folder: false)

    # Whether it is a path that goes through the folder.
    def leads_into?(folder)
      parts = @glob.split("/")
      depth = folder.b.count("/") + 1
      depth = [depth, parts.index("**")].min if parts.include?("**")
      @anchored && depth.between?(1, parts.size - 1) &&
        File.fnmatch?(parts.first(depth).join("/"), folder.b.split("/").first(depth).join("/"), FLAGS)
    end
  end
end
