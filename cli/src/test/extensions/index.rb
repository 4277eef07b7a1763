# Makes the current folder a source of the gems in its folder "gems".
require "fileutils"
require "rubygems/package"
require "zlib"

specs = Dir["gems/*.gem"].map { Gem::Package.new(it).spec }
File.binwrite("specs.4.8.gz", Zlib.gzip(Marshal.dump(specs.map { [it.name, it.version, it.platform.to_s] })))
File.binwrite("prerelease_specs.4.8.gz", Zlib.gzip(Marshal.dump([])))
FileUtils.mkdir_p("quick/Marshal.4.8")
specs.each { File.binwrite("quick/Marshal.4.8/#{it.full_name}.gemspec.rz", Zlib.deflate(Marshal.dump(it))) }
