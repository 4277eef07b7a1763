require "pathname"
require "tempfile"
require "tmpdir"

kept = Dir.mktmpdir(%w[a/b .end]) do |folder|
  p File.basename(folder).match?(/\Aab\d{8}-\d+-\w+\.end\z/), File.stat(folder).mode.to_s(8)
  tree = Pathname(folder) + "tree"
  (tree + "branch").mkpath
  (tree + "branch/leaf").write("green")
  p tree.find.map { it.relative_path_from(folder).to_s }
  p tree.rmtree.exist?
  p Tempfile.create("note", folder) { |file| file.write("text") && file.size }
  folder
end
p File.exist?(kept)
