require "erb"
require "erubi"
require "liquid"
require "mustache"
require "kramdown"

items = [{ "name" => "tea & <cake>", "price" => 4.5 }, { "name" => "crème brûlée", "price" => 12 }]

puts ERB.new(<<~TEXT, trim_mode: "-").result_with_hash(items:)
  <% items.each_with_index do |item, i| -%>
  <%= i %>. <%= ERB::Util.h(item["name"]) %> <%= ERB::Util.u(item["name"]) %>
  <% end -%>
TEXT
puts eval(Erubi::Engine.new("<% items.each do |item| %><li><%== item['name'] %></li><% end %>").src)
puts Mustache.render("{{#items}}{{name}}={{price}} {{/items}}", items:)

puts Liquid::Template.parse(<<~TEXT).render!("items" => items)
  {% for item in items reversed -%}
  {{ forloop.index }} {{ item.name | upcase | escape | truncate: 14 }} {{ item.price | times: 1.1 | round: 1 }}
  {%- if item.price > 5 %} dear{% else %} cheap{% endif %}
  {% endfor -%}
  {{ items | map: "name" | sort | join: ", " }} {{ "2024-02-29" | date: "%a %e %b" }}
TEXT
begin
  Liquid::Template.parse("{% if %}")
rescue Liquid::SyntaxError => error
  puts error.message
end

puts Kramdown::Document.new(<<~TEXT).to_html
  # A *title*

  Some "quoted" `code`, a [link](/there) and a note.[^1]

  | a | b |
  |---|--:|
  | 1 | 2 |

  [^1]: Here -- below.
TEXT
