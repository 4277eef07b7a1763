require "logger"
require "active_support/all"

I18n.backend.store_translations(:en, inbox: { one: "one message", other: "%{count} messages" }, hello: "Hello, %{name}")
I18n.backend.store_translations(:fr, hello: "Bonjour, %{name}")
p I18n.t(:inbox, count: 3), I18n.with_locale(:fr) { I18n.t(:hello, name: "Ada") }, I18n.transliterate("crème")
p I18n.t(:absent), I18n.l(Date.new(2024, 2, 29), format: :long)

p "octopus".pluralize, "active_model/errors".camelize, "RawScaledScorer".tableize, "Crème brûlée!".parameterize
p "a long  line of text".squish.truncate(12, separator: " "), " ".blank?, 22.ordinalize, "<b>".html_safe + "<"
p (1..7).to_a.in_groups_of(3), %w[a b c].to_sentence, %w[x yy].index_by(&:size), [1, 2].sum, nil.try(:size)
p({ a: { b: 1 } }.deep_merge(a: { c: 2 }).deep_stringify_keys, { a: 1 }.with_indifferent_access["a"])
p({ a: [1, 2], b: { c: "d e" } }.to_query, { at: Time.utc(2024, 2, 29), tag: "<" }.to_json)

leap = Time.utc(2024, 2, 29, 12)
p leap + 1.year, leap.beginning_of_week, 90.minutes.inspect, 3.days.since(leap).to_date.to_s, 2.5.megabytes
p leap.in_time_zone("Europe/Paris").advance(months: 2).iso8601
p ActiveSupport::NumberHelper.number_to_currency(1_234_567.891), ActiveSupport::NumberHelper.number_to_human_size(123_456)

module Named
  extend ActiveSupport::Concern
  included { class_attribute :label, default: "none" }
end

class Record
  include Named
  include ActiveSupport::Callbacks
  define_callbacks :save
  set_callback(:save, :before) { puts "before" }
  delegate :upcase, to: :label, prefix: true

  def save = run_callbacks(:save) { label_upcase }
end

ActiveSupport::Notifications.subscribe("save") { |name, *, payload| p [name, payload] }
p ActiveSupport::Notifications.instrument("save", id: 1) { Record.new.save }
cache = ActiveSupport::Cache::MemoryStore.new
p cache.fetch(:key) { [1] }, cache.fetch(:key) { [2] }
