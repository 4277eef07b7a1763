# Renders a shop's catalogue with Liquid: nested loops, conditions and filters.
require "harness"
require "liquid"

template = Liquid::Template.parse(<<~LIQUID, error_mode: :strict)
  <h1>{{ shop | upcase }}</h1>
  {% assign total = 0 %}
  {% assign sorted = products | sort: "title" %}
  {% for product in sorted %}
    <div class="{% cycle "odd", "even" %}">
      <h2>{{ forloop.index }}. {{ product.title | capitalize | escape }}</h2>
      <p>{{ product.description | strip_html | truncatewords: 8 }}</p>
      {% if product.stock > 10 %}In stock{% elsif product.stock > 0 %}Only {{ product.stock }}{% else %}Sold out{% endif %}
      <span>{{ product.cents | divided_by: 100.0 | round: 2 | prepend: "$" }}</span>
      {% for tag in product.tags %}
        <a href="/tags/{{ tag | url_encode }}">{{ tag | replace: " ", "-" }}</a>{% unless forloop.last %},{% endunless %}
      {% endfor %}
      {% assign total = product.cents | times: product.stock | plus: total %}
    </div>
  {% endfor %}
  <footer>{{ products | map: "title" | join: ", " | truncate: 120 }} {{ total }}</footer>
LIQUID

words = ["oak", "brass & iron", "wool", "hand made", "linen", "glass", "<new>"]
products = Array.new(50) do |number|
  {
    "title" => "#{words[number % 7]} item #{number}",
    "description" => "<b>#{words.rotate(number).join(" ")}</b> and other fine things",
    "cents" => 199 + number * 137,
    "stock" => number * 7 % 23,
    "tags" => words.rotate(number * 3).first(1 + number % 4)
  }
end

page = nil
run_benchmark do
  50.times { page = template.render!("shop" => "Corner shop", "products" => products) }
end
