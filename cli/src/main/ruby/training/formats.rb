# Reading and writing the usual formats.

require "csv"
require "date"
require "erb"
require "json"
require "logger"
require "optparse"
require "pp"
require "rexml/document"
require "securerandom"
require "time"
require "yaml"

rows = Array.new(60) do |index|
  day = Date.new(2020, 2, 1) + index
  { "id" => index, "name" => "row \"#{index}\", é", "day" => day.strftime("%b %-d, %Y"), "share" => index / 7.0,
    "at" => Time.parse("#{day} 10:00:00 +0100").utc.iso8601, "tags" => [day.to_s, nil, true], "note" => "a\nb\n" }
end

page = ERB.new(<<~HTML, trim_mode: "-")
  <rows><% rows.each do |row| -%>
    <row id="<%= row["id"] %>"><%= ERB::Util.h(row["name"]) %></row>
  <% end -%></rows>
HTML

log = Logger.new($stdout)
4.times do
  log.info { JSON.parse(JSON.pretty_generate(rows), symbolize_names: true).last.to_json }
  log.info { YAML.safe_load(rows.to_yaml, aliases: true).last.pretty_inspect }
  log.info { CSV.parse(CSV.generate { |csv| rows.each { csv << it.values } }, headers: true).size }
  log.info { REXML::Document.new(page.result_with_hash(rows:)).get_elements("//row[@id='3']").join }
end

p YAML.load("defaults: &d\n  list: [1, two]\nown:\n  <<: *d\n  text: >-\n    folded\n", aliases: true)
p Date.parse(rows.first["day"]), Time.now.strftime("%F %T %z"), SecureRandom.hex(4)

options = OptionParser.new("usage") { it.on("-n", "--number=N", Integer, "how many").on("--[no-]quiet") }
p options.parse(%w[-n 3 --no-quiet rest], into: {}), options.help
