require "csv"
require "json"

lines = CSV.parse(order, headers: true, converters: :integer).to_h do |row|
  item, quantity, cents = row.values_at("item", "quantity", "cents")
  [item, quantity * cents * (100 - discount.call(item, quantity)) / 100]
end
JSON.generate(lines:, total: lines.values.sum)
