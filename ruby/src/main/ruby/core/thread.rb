# frozen_string_literal: true

class Thread::Mutex
  def synchronize
    raise ThreadError, "must be called with a block" unless defined?(yield)

    Primitive.mutex_enter(self)
    begin
      yield
    ensure
      Primitive.mutex_leave(self)
    end
  end
end
