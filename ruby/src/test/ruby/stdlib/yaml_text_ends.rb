require "yaml"

blocks = ["key: |\n  secret", "a: >\n  one\n  two", "a: |+\n  x\n\n  ", "a: |\n  x\n  ", "a: |\n  x\nb: 1", "a: |\n  x\n# end", "a: |\r\n  x\r"]
blocks.each { p YAML.load(it) }

begin
  YAML.load('a: "\ud83d"')
rescue Psych::SyntaxError => error
  p error.problem
end
