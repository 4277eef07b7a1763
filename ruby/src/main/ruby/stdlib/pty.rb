# frozen_string_literal: true

require "fcntl"

# Pseudo-terminals, and programs that run on them.
module PTY
  class ChildExited < RuntimeError
    attr_reader :status
  end

  class << self
    def open
      master, path = new_terminal
      begin
        pair = [IO.new(master, "r+", path: "masterpty:#{path}".freeze)]
        File.chmod(0o600, path)
        pair << File.new(path, File::RDWR | File::NOCTTY)
      rescue SystemCallError
        pair&.first&.close
        raise
      end
      pair.each { it.sync = true }
      return pair unless block_given?

      begin
        yield pair
      ensure
        pair.each { it.close if IO === it }
      end
    end

    def check(pid, raising = false)
      child, status = Process.wait2(pid, Process::WNOHANG | Process::WUNTRACED)
      return status unless child && raising

      error = ChildExited.new("pty - #{status.stopped? ? "stopped" : "exited"}: #{child}")
      error.instance_variable_set(:@status, status)
      raise error
    rescue Errno::ECHILD
      nil
    end

    private

    # The descriptor of the master, and the path of the other end.
    def new_terminal
      master = IO.sysopen("/dev/ptmx", File::RDWR | File::NOCTTY)
      [master, Primitive.terminal_unlock(master)]
    rescue SystemCallError
      IO.new(master).close if master
      raise "can't get Master/Slave device"
    end
  end

  def spawn(*command)
    if command.all?(Hash)
      command.insert(command.empty? ? 0 : 1, [ENV.fetch("SHELL", "/bin/sh")] * 2)
    end
    reader, writer, pid = PTY.open do |master, slave|
      child = Primitive.terminal_spawn(slave.fileno, slave.path, command)
      ends = %w[r w].map do |mode|
        File.new(master.fcntl(Fcntl::F_DUPFD_CLOEXEC, 3), mode, path: slave.path)
      end
      [*ends, child]
    end
    writer.sync = true
    return [reader, writer, pid] unless block_given?

    begin
      yield [reader, writer, pid]
    ensure
      PTY.check(pid)
    end
    nil
  end
  alias getpty spawn
  module_function :spawn, :getpty
end
