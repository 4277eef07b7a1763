# Required ahead of an app that the cache is trained on, so that the cache has the JIT in any case.
load "#{__dir__}/language.rb", true
