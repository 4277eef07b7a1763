# frozen_string_literal: true

require "reline"

Readline = Reline
