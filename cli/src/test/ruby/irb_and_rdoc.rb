require "expect"
require "open3"
require "pty"
require "tmpdir"

Dir.mktmpdir do |folder|
  Dir.chdir(folder)
  ENV.update("HOME" => folder, "XDG_CONFIG_HOME" => folder, "TERM" => "xterm", "NO_COLOR" => "1")

  File.write("stop.rb", "def twice(number)\n  binding.irb\n  p number * 2\nend\ntwice(1)\n")
  File.write("Gemfile", "")
  [[], ["-rbundler/setup"]].each do |options|
    typed = "number += 20\n[1,\n2].sum\nnumbr\nexit\n"
    output, status = Open3.capture2(RbConfig.ruby, *options, "stop.rb", stdin_data: typed, err: File::NULL)
    p output.lines(chomp: true).grep(/=> 2:|\A\d+\z|Did you/), status.success?
  end

  PTY.spawn(RbConfig.ruby, "-rirb", "-e", "IRB.start") do |screen, keys, child|
    # The line editor asks where the cursor is.
    await = lambda do |pattern|
      keys.print("\e[1;1R") while (seen = screen.expect(/\e\[6n|#{pattern}/, 30))&.first&.end_with?("\e[6n")
      seen&.first&.[](pattern)
    end
    p await[/:001>/]
    keys.print("if true\r")
    p await[/:002\*/]
    keys.print("[6 * 7].first\rend\r")
    p await[/=> \d\d/]
    keys.print("exit\r")
    begin
      await[/never/]
    rescue Errno::EIO
      # The terminal has closed.
    end
    p Process.wait2(child).last.success?
  end

  File.write("shape.rb", "# A *flat* figure.\nclass Shape\n  # Its size.\n  def area(unit = :cm) = 0\nend\n")
  p system(RbConfig.ruby, "-rrdoc/rdoc", "-e", "RDoc::RDoc.new.document(%w[-q shape.rb])")
  page = File.read("doc/Shape.html")
  p page[/A <strong>.*figure/], page[/\(unit = :cm\)/], page[/Its size/]
end
