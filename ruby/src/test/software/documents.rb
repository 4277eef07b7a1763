require "csv"
require "logger"
require "optparse"
require "rexml/document"
require "stringio"
require "yaml"

table = CSV.parse(%(name,born,note\nAda,1815-12-10,"says ""hi"", twice"\nÉmile,1858-04-15,\n), headers: true, converters: :date)
p table.map(&:to_h).map { |row| row.transform_values(&:to_s) }, table["born"].map(&:year)
puts CSV.generate(col_sep: ";") { |csv| table.each { |row| csv << row } }
begin
  CSV.parse(%(a,"b\n))
rescue CSV::MalformedCSVError => error
  puts error.message
end

document = REXML::Document.new(%(<shelf xmlns:x="urn:x"><book id="1">Ruby &amp; more</book><x:book id="2"/></shelf>))
document.root.add_element("book", "id" => "3").text = "<new>"
p REXML::XPath.match(document, "//book[@id > 0]").map(&:text)
document.write($stdout, 2)
puts

puts YAML.dump("list" => [1, 2.5, nil, :name], "text" => "two\nlines\n")
p YAML.safe_load("base: &b {a: 1}\nmore:\n  <<: *b\n  c: [yes, '1']\n", aliases: true)

log = StringIO.new
logger = Logger.new(log, level: :info, progname: "app", datetime_format: "then")
logger.debug("hidden")
logger.warn { "shown" }
logger.error(ArgumentError.new("bad"))
puts log.string.gsub(/#\d+/, "#pid")

options = {}
parser = OptionParser.new("usage: tool [options]") do |each|
  each.on("-v", "--[no-]verbose", "Say more")
  each.on("-n", "--count=N", Integer, "How many")
  each.on("--tags A,B", Array)
end
p parser.parse(%w[-v --cou=3 --tags a,b rest], into: options), options
puts parser.help
begin
  parser.parse(%w[-n many])
rescue OptionParser::InvalidArgument => error
  puts error.message
end
