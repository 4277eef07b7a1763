# Builds, installs and bundles gems, from files and from a server on loopback.
require "fileutils"
require "open3"
require "rubygems/package"
require "tmpdir"
require "webrick"
require "zlib"

def write(files)
  files.each do |path, text|
    FileUtils.mkdir_p(File.dirname(path))
    File.write(path, text)
  end
end

# Shows the lines of the output that match.
def run(*arguments, show: //, **options)
  output, status = Open3.capture2e(RbConfig.ruby, *arguments, **options)
  puts "$ #{arguments.join(" ").sub(/http:\S+/, "SERVER")}: #{status.success? ? "ok" : "failed"}"
  puts output.lines.grep(show)
  warn output if ENV["SHOW_ALL"]
end

def build(name, version, extra, files)
  write(files.transform_keys { |path| "#{name}/#{path}" }.merge("#{name}/#{name}.gemspec" => <<~RUBY))
    Gem::Specification.new("#{name}", "#{version}") do |s|
      s.summary, s.authors, s.files = "An example", ["Someone"], #{files.keys}
      #{extra}
    end
  RUBY
  run "-S", "gem", "build", "#{name}.gemspec", "-o", "../server/gems/#{name}-#{version}.gem", chdir: name, show: /Success/
end

# The files of the classic index, which both RubyGems and Bundler fall back on.
def index
  specs = Dir["server/gems/*.gem"].map { |file| Gem::Package.new(file).spec }
  names = specs.map { |spec| [spec.name, spec.version, "ruby"] }
  write({ specs: names, latest_specs: names, prerelease_specs: [] }.to_h { |kind, list| ["server/#{kind}.4.8.gz", Zlib.gzip(Marshal.dump(list))] })
  write(specs.to_h { |spec| ["server/quick/Marshal.4.8/#{spec.full_name}.gemspec.rz", Zlib.deflate(Marshal.dump(spec))] })
end

Dir.mktmpdir do |folder|
  Dir.chdir(folder) do
    ENV.delete_if { |name| name.match?(/\A(GEM_|BUNDLE_|XDG_DATA|RUBYLIB)|_proxy\z/i) }
    ENV["XDG_CACHE_HOME"] ||= "#{Dir.home}/.cache"
    ENV.update("HOME" => folder, "GEM_HOME" => "#{folder}/installed", "GEM_SPEC_CACHE" => "#{folder}/specs")
    FileUtils.mkdir_p("server/gems")
    server = WEBrick::HTTPServer.new(BindAddress: "127.0.0.1", Port: 0, DocumentRoot: "#{folder}/server", AccessLog: [], Logger: WEBrick::Log.new(File::NULL))
    Thread.new { server.start }
    source = "http://127.0.0.1:#{server[:Port]}"
    write(".gemrc" => ":sources:\n- #{source}\ngemhome: #{ENV["GEM_HOME"]}\n")

    build "loud", "1.0", "", "lib/loud.rb" => "def loud(text) = text.upcase"
    build "greet", "2.1", %(s.executables = ["greet"]; s.add_dependency "loud", "~> 1.0"),
      "lib/greet.rb" => %(require "loud"; def greet(name) = loud("hello, \#{name}")),
      "bin/greet" => %(require "greet"; puts greet(ARGV[0]))
    build "native", "1.0", %(s.extensions = ["extconf.rb"]), "extconf.rb" => "abort"
    index

    run "-S", "gem", "install", "--local", "--no-document", "server/gems/loud-1.0.gem", show: /installed/
    run "-S", "gem", "install", "--local", "server/gems/native-1.0.gem", show: /Successfully/
    run "-S", "gem", "install", "--no-document", "--clear-sources", "--source", source, "greet", show: /installed/
    run "-S", "gem", "list", "--exact", "greet", "loud", show: /\(/
    run "-e", "require 'greet'; puts greet('you')"
    puts `installed/bin/greet world`
    run "-S", "gem", "uninstall", "--executables", "greet", "loud", show: /Success/
    run "-e", "require 'greet'", show: /\A\z/

    write("Gemfile" => %(source "#{source}"\ngem "greet"\n), "Rakefile" => <<~'RUBY')
      file("out.txt" => "Gemfile") { |task| File.write(task.name, "made") }
      desc "Shows the file"
      task(:show, [:label] => "out.txt") { |_, arguments| sh "echo #{arguments.label} $(cat out.txt)" }
    RUBY
    run "-S", "bundle", "install", show: /complete/
    puts File.read("Gemfile.lock")[/^  specs:.*?\n\n/m]
    run "-S", "bundle", "exec", "greet", "bundle"
    run "-rbundler/setup", "-e", "require 'greet'; puts greet('setup')"
    run "-S", "rake", "-T"
    run "-S", "rake", "show[it]"
    server.shutdown
  end
end
