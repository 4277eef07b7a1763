%w[cgi/escape csv digest json logger openssl stringio uri yaml zlib].each { require it }

json, yaml, marshaled = JSON.generate(RECORDS), YAML.dump(RECORDS), Marshal.dump(RECORDS)
settings = YAML.dump(RECORDS.first)
rows = RECORDS.map { it.values.flatten << "a \"quoted\", text" }
csv = rows.map(&:to_csv).join
markup = "<a href=\"/?q=#{LINE}&page=2\">#{LINE}</a>"

operation("json-parse") { JSON.parse(json) }
operation("json-generate") { JSON.generate(RECORDS) }
operation("yaml-load") { YAML.safe_load(settings) }
operation("yaml-load-large") { YAML.safe_load(yaml) }
operation("yaml-dump") { YAML.dump(RECORDS.first(10)) }
operation("csv-line") { CSV.parse_line("1,two,\"three, four\",5.0") }
operation("csv-parse") { CSV.parse(csv) }
operation("csv-generate") { CSV.generate { |out| rows.each { out << it } } }
operation("marshal") { Marshal.load(marshaled).then { Marshal.dump(it).size } }
operation("base64") { [TEXT].pack("m0").unpack1("m0").size }
operation("sha256") { Digest::SHA256.hexdigest(LINE) }
operation("hmac") { OpenSSL::HMAC.hexdigest("SHA256", "key", LINE) }
operation("zlib") { Zlib.inflate(Zlib.deflate(json)) }
operation("uri") { URI.parse("https://example.test:8080/a/b?x=1&y=two#top").then { [it.host, URI.decode_www_form(it.query)] } }
operation("escape") { [CGI.escapeHTML(markup), CGI.escape(markup)] }
operation("logger") { StringIO.new.tap { |out| Logger.new(out).then { |log| 10.times { log.info(LINE) } } }.string.count("\n") }
