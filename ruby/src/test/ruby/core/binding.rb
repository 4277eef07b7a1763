def surroundings
  kept = 1
  [binding, -> { kept }]
end

scope, reader = surroundings
scope.local_variable_set(:kept, 2)
p reader.call
scope.eval("added = kept + 1")
p scope.local_variables.sort, scope.local_variable_get(:added), scope.receiver

copy = scope.dup
copy.local_variable_set(:only_here, 0)
copy.eval("kept = 5")
p scope.local_variable_defined?(:only_here), reader.call, reader.binding.local_variable_get(:kept)
p eval("[__FILE__, __LINE__, __dir__, __method__]", scope, "some/file.rb", 7)
p TOPLEVEL_BINDING.local_variable_defined?(:reader)
p proc { _1 + _2; binding.implicit_parameters }.call(1, 2)

[:missing, :Constant, :_1].each do |name|
  scope.local_variable_get(name)
rescue NameError => e
  puts e.message.sub(/0x\h+/, "0x")
end
