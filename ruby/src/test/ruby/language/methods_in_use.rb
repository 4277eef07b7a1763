# A method that has been called is still seen to change, wherever among the ancestors that happens.

module Mixin; end
class Top; def name = :top; end
class Middle < Top; include Mixin; end
class Low < Middle; end
class Caller < Low; def name = [:caller, super]; end
class Hider < Low; private :name; end

many = Array.new(40) { Class.new(Low).new } + Array.new(40) { Low.new.tap(&:singleton_class) }
show = -> { p [many.map(&:name).tally, Caller.new.name, Hider.new.send(:name), many.count { it.is_a?(Middle) }] }

show.call
Top.class_eval { remove_method(:name); def name = :new_top }
show.call
Mixin.define_method(:name) { :mixin }
show.call
Middle.prepend(Module.new { def name = :prepended })
show.call
Low.define_method(:name) { :low }
many.last.define_singleton_method(:name) { :own }
show.call
Low.remove_method(:name)
show.call

nothing = Class.new { def ! = :not; def nil? = :perhaps; def class = :none }.new
3.times { p [nil, false, 1, nothing, Top].map { [!it, it.nil?, it.class] } }
