# frozen_string_literal: true

require "digest/sha2"

module MakeMakefile
  # Links Balas's side of the API into each extension, which so needs nothing else from this installation.
  module Edge
    OBJECT = File.expand_path("balas-edge.obj")
    SOURCES = File.join(RbConfig::TOPDIR, "lib/edge")
    HEADERS = RbConfig::CONFIG["rubyhdrdir"]

    def self.flags = "#{OBJECT.shellescape} -Wl,--gc-sections"

    # Compiles it at most once for each compiler and version of the sources.
    def self.prepare
      return if @prepared && File.file?(OBJECT)

      compiler = RbConfig.expand(+"$(CC)").shellsplit
      texts = [SOURCES, HEADERS].flat_map { |folder| Dir.glob("**/*.[ch]", base: folder).map { File.binread("#{folder}/#{it}") } }
      name = "edge-#{Digest::SHA256.hexdigest([*compiler, RUBY_PLATFORM, *texts].join("\0"))}"
      entry = RbConfig.read_cache(name)
      if entry && entry.start_with?(Digest::SHA256.digest(object = entry.byteslice(32..) || ""))
        File.binwrite(OBJECT, object)
      else
        object = compile(compiler)
        RbConfig.write_cache(name, Digest::SHA256.digest(object) + object)
      end
      @prepared = true
    end

    def self.compile(compiler)
      options = %w[-O2 -fPIC -fno-strict-aliasing -fvisibility=hidden -ffunction-sections -fdata-sections]
      output = IO.popen([*compiler, *options, "-I", HEADERS, "-c", "#{SOURCES}/edge.c", "-o", OBJECT], err: %i[child out], &:read)
      abort "#{output}The C compiler cannot build for Balas. It needs the C library's headers (Debian: libc6-dev)." unless $?.success?
      File.binread(OBJECT)
    rescue Errno::ENOENT
      abort "The C compiler '#{compiler.first}' was not found. Install one (Debian: build-essential)."
    end

    def link_command(ldflags, options = "", *rest)
      Edge.prepare
      super(ldflags, "#{Edge.flags} #{options}", *rest)
    end

    def create_makefile(...)
      Edge.prepare
      $distcleanfiles << File.basename(OBJECT)
      super
    end
  end

  LINK_SO.sub!("$(OBJS)") { "$(OBJS) #{Edge.flags}" }
  prepend Edge
end
