# frozen_string_literal: true

# The methods that wait are part of core. These two are what remains of the library.
class IO
  def ready? = wait_readable(0) ? true : false

  def nread
    return 0 unless ready?

    waiting = read_nonblock(1 << 16, exception: false)
    return 0 unless String === waiting

    ungetbyte(waiting)
    waiting.bytesize
  end
end
