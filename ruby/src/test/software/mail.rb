require "mail"

message = Mail.new do
  from "Émile <emile@example.com>"
  to %w[ada@example.com bob@example.com]
  subject "Crème brûlée"
  date "Thu, 29 Feb 2024 12:00:00 +0100"
  message_id "<1@example.com>"
  text_part { body "Hello\n" }
  add_file filename: "bytes.png", content: (0..255).to_a.pack("C*")
end
puts message.header.encoded.lines(chomp: true).grep(/^(From|To|Subject|Date)/)

read = Mail.read_from_string(message.to_s)
p read.subject, read[:from].display_names, read.to, read.date.iso8601, read.text_part.decoded
p read.attachments.map { |file| [file.filename, file.mime_type, file.decoded.sum] }
p Mail::Address.new(%("Doe, J" (home) <j@example.com>)).then { [it.display_name, it.domain, it.comments] }
