# Repeats a workload, printing "lap NANOSECONDS ANSWER" each time, and at last "memory KILOBYTES".
module Laps
  # Laps until their times add up to +seconds+. +answer+ turns a lap's result into what is
  # printed, outside the timing.
  def self.run(seconds, answer)
    left = seconds * 1_000_000_000
    while left > 0
      start = now
      result = yield
      took = now - start
      left -= took
      puts "lap #{took} #{answer.call(result)}"
    end
    puts "memory #{File.read("/proc/self/status")[/VmHWM:\s*(\d+)/, 1]}"
  end

  # Prints "booted SECONDS": how old the process is. Linux counts that in hundredths.
  def self.booted
    started = File.read("/proc/self/stat").split(") ").last.split[19].to_i / 100.0
    puts "booted #{File.read("/proc/uptime").to_f - started}"
  end

  def self.now
    Process.clock_gettime(Process::CLOCK_MONOTONIC, :nanosecond)
  end
end
