require "date"
require "time"

moment = Time.utc(2024, 2, 29, 13, 14, 15)
day = Date.new(2024, 2, 29)

operation("now") { Time.now.year > 2000 }
operation("strftime") { (moment + 86_400).strftime("%Y-%m-%d %H:%M:%S %z") }
operation("time-parse") { Time.parse("2024-02-29 13:14:15 +0900").to_i }
operation("iso8601") { Time.iso8601(moment.iso8601).to_i }
operation("date-parse") { [Date.parse("2024-02-29").jd, Date.parse("3rd Feb 2001").jd] }
operation("strptime") { Date.strptime("29/02/2024", "%d/%m/%Y").jd }
operation("date-steps") { (day..(day >> 2)).count(&:monday?) }
