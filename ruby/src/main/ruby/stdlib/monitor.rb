# frozen_string_literal: true

# Gives each object of a class a monitor of its own.
module MonitorMixin
  # A condition variable that belongs to one monitor.
  class ConditionVariable
    def initialize(monitor)
      @monitor = monitor
      @cond = Thread::ConditionVariable.new
    end

    def wait(timeout = nil)
      @monitor.mon_check_owner
      @monitor.wait_for_cond(@cond, timeout)
    end

    def wait_while = (wait while yield)
    def wait_until = (wait until yield)

    def signal
      @monitor.mon_check_owner
      @cond.signal
    end

    def broadcast
      @monitor.mon_check_owner
      @cond.broadcast
    end
  end

  def self.extend_object(object)
    super
    object.__send__(:mon_initialize)
  end

  def mon_enter = @mon_data.enter
  def mon_try_enter = @mon_data.try_enter
  def mon_exit = @mon_data.exit
  def mon_locked? = @mon_data.mon_locked?
  def mon_owned? = @mon_data.mon_owned?
  def mon_synchronize(&) = @mon_data.synchronize(&)

  def new_cond
    unless @mon_data
      mon_initialize
      @mon_initialized_by_new_cond = true
    end
    ConditionVariable.new(@mon_data)
  end

  alias try_mon_enter mon_try_enter
  alias synchronize mon_synchronize

  private

  def initialize(...)
    super
    mon_initialize
  end

  # A copy has its original's monitor, and may ask for a new one.
  def mon_initialize
    if @mon_data && @mon_data_owner_object_id == __id__
      return if @mon_initialized_by_new_cond

      raise ThreadError, "already initialized"
    end
    @mon_data = Monitor.new
    @mon_data_owner_object_id = __id__
  end

  def mon_check_owner = @mon_data.mon_check_owner
end

class Monitor
  def synchronize
    yield unless defined?(yield)

    Primitive.monitor_enter(self)
    begin
      yield
    ensure
      Primitive.monitor_leave(self)
    end
  end
  alias mon_synchronize synchronize

  def new_cond = MonitorMixin::ConditionVariable.new(self)
end
