# frozen_string_literal: true

# The bundled mkmf is that of an older Ruby. These files add what Balas and later Rubies need.
require_relative "mkmf/base"
require_relative "mkmf/later"
require_relative "mkmf/edge"
