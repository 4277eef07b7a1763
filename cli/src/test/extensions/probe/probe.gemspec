Gem::Specification.new("probe", "1.0") do |spec|
  spec.summary = "Tries the C API"
  spec.authors = ["The Balas authors"]
  spec.files = Dir["ext/**/*"]
  spec.extensions = ["ext/probe/extconf.rb"]
end
