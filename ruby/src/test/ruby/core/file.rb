def attempt
  yield
rescue StandardError => e
  "#{e.class}: #{e.message}"
end

p File.join("a/", "/b", ["c"]), File.basename("/x/y.tar.gz", ".*"), File.extname(".profile")
p File.dirname("/a/b/c/", 2), File.split("a"), File.expand_path("../b/./c", "/x/y")
p File.fnmatch?("**/*.r[a-c]", "x/y/z.rb", File::FNM_PATHNAME), File.fnmatch?("*", ".hidden")
p Pathname("a/b") + "../c", Pathname("/a/./b/..").cleanpath, Pathname("/a/b").relative_path_from("/a/c/d")

folder = File.join(ENV.fetch("TMPDIR", "/tmp"), "balas-file-#{Process.pid}-#{rand(1 << 40)}")
Dir.mkdir(folder)
begin
  Dir.chdir(folder) do
    p File.write("notes", "first\nsecond\n"), File.read("notes", 3, 6), File.readlines("notes", chomp: true)
    File.open("notes", "r+") do |file|
      file.gets
      file.write("SEC")
      p file.pos, file.read, file.seek(-2, :END), file.getbyte, file.size, file.flock(File::LOCK_EX)
    end
    File.open("notes", "a") { |file| file.puts "third" }
    p File.foreach("notes").to_a
    File.binwrite("marked", "\xFF\xFEh\0i\0")
    p File.read("marked", mode: "rb:bom|utf-8:utf-8")
    p attempt { File.read("absent") }, attempt { File.open("notes", "wx") }, attempt { File.read("a\0") }

    Pathname("tree/deep").mkpath
    ["tree/é.rb", "tree/deep/b.rb", "tree/.hidden.rb", "tree/\xFF.txt"].each { |name| File.write(name, name) }
    File.symlink("tree/deep", "link")
    p Dir.glob("**/*.rb"), Dir["{tree,link}/*/"], Dir.glob("*.rb", File::FNM_DOTMATCH, base: "tree")
    p Dir.children("tree").sort, File.read("tree/\xFF.txt"), File.file?("tree/é.rb"), File.exist?("notes/")
    p File.readlink("link"), File.ftype("link"), File.realpath("link") == File.join(Dir.pwd, "tree/deep")

    File.chmod(0o640, "notes")
    File.utime(0, Time.at(1000, 5, :usec), "notes")
    status = File.stat("notes")
    p status.mode.to_s(8), status.mtime.utc, status.size, status.file?
    p IO.copy_stream("notes", "copy", 4, 6), File.rename("copy", "moved"), File.read("moved")

    ARGV.replace(%w[moved notes])
    p gets, ARGF.filename, ARGF.read, ARGF.lineno
  end
ensure
  Dir.glob("**/*", File::FNM_DOTMATCH, base: folder).reverse_each do |name|
    Pathname(File.join(folder, name)).unlink unless name == "."
  end
  Dir.rmdir(folder)
end
