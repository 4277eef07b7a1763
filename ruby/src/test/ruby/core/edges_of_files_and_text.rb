require "delegate"
require "fcntl"
require "stringio"
require "tmpdir"

# An object that converts to an array of itself.
circular = Class.new { def to_ary = [self] }
puts circular.new

# Threads that share a block have a flip-flop each.
within = proc { |n| true if (n == 2)..(n == 4) }
p within[2], Thread.new { within[3] }.value, within[3]

# A range of Shift JIS skips the codes that are no characters.
sjis = ->(text) { text.encode("Shift_JIS") }
p sjis["ﾏﾐﾑﾒﾓ"].tr(sjis["ﾏ-ﾓ"], sjis["マ-モ"]).encode("UTF-8")

%w[enc/utf_16le enc/trans/single_byte enc/trans/transdb].each { require it }
begin
  require "enc/trans/klingon"
rescue LoadError => error
  puts error.message
end

require "unicode_normalize/normalize"
p UnicodeNormalize.normalize("한", :nfd).size, UnicodeNormalize.normalized?("한")

failure = RuntimeError.new("same")
p failure == SimpleDelegator.new(failure), failure == "same"

Dir.mktmpdir do |folder|
  Dir.chdir(folder) do
    File.write("a", "one\n")
    File.write("b", "two\n")
    p Dir.glob("a\\")

    File.open("a") { |file| p IO.new(file.fcntl(Fcntl::F_DUPFD)).then { [it.close_on_exec?, it.close] } }

    File.open("b") { |file| p ObjectSpace.each_object(File).reject(&:closed?).include?(file) }
    p ObjectSpace.each_object(IO).include?(STDERR)

    # A file whose backup cannot be made is left as it is.
    Dir.mkdir("a.bak")
    File.write("a.bak/kept", "")
    files = ARGF.class.new("a", "b")
    files.inplace_mode = ".bak"
    $stderr = StringIO.new
    files.each_line { print it.upcase }
    files.close
    $stdout = STDOUT
    puts $stderr.string[/Can't.*/]
    $stderr = STDERR
    p File.read("a"), File.read("b"), File.read("b.bak")
  end
end
