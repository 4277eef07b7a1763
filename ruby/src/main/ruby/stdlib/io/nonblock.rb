# frozen_string_literal: true

require "fcntl"

class IO
  def nonblock? = fcntl(Fcntl::F_GETFL).anybits?(NONBLOCK)

  def nonblock=(on)
    flags = fcntl(Fcntl::F_GETFL)
    fcntl(Fcntl::F_SETFL, on ? flags | NONBLOCK : flags & ~NONBLOCK)
  end

  def nonblock(on = true)
    raise ArgumentError, "called without block" unless block_given?

    before = nonblock?
    self.nonblock = on
    begin
      yield self
    ensure
      self.nonblock = before
    end
  end
end
