# Files and folders, and finding code among them.

require "fileutils"
require "find"
require "pathname"
require "rubygems"
require "tempfile"
require "tmpdir"

Dir.mktmpdir(nil, ENV["XDG_CACHE_HOME"]) do |root|
  $LOAD_PATH.unshift(root)
  150.times do |index|
    path = Pathname(root).join("part#{index % 5}", "unit#{index}.rb")
    FileUtils.mkdir_p(path.dirname)
    File.write(path, "module Units; class Unit#{index}; LIMIT = #{index}; attr_reader :a; def b = /c#{index}/; end; end\n")
    File.open(path, "a") { it.puts("# #{path.relative_path_from(root)}") }
    index.even? ? require("part#{index % 5}/unit#{index}") : load(path.to_s)
    [File.readlines(path), File.binread(path), File.mtime(path), File.stat(path).size, File.file?(path), File.directory?(path),
     File.expand_path("../x", path), File.basename(path, ".rb"), File.extname(path), File.realpath(path), path.cleanpath,
     File.fnmatch?("**/*.rb", path, File::FNM_PATHNAME), Dir.glob("#{root}/**/unit1*.{rb,so}"), Dir.children(root)]
  end
  p Find.find(root).count, Dir.chdir(root) { Dir.pwd }, Tempfile.create("note", root) { it.write("text") }
  $LOAD_PATH.delete(root)
end

wanted = Gem::Requirement.new(">= 0.1", "< 9")
20.times { p Gem::Specification.select { wanted.satisfied_by?(it.version) }.sort_by(&:version).map(&:full_name).size }

begin
  require "no/such/file"
rescue LoadError
  p IO.pipe { |reader, writer| writer.puts("line") || reader.gets }
end
