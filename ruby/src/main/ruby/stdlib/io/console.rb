# frozen_string_literal: true

require "stringio"

class IO
  # A terminal's settings.
  class ConsoleMode
    VERSION = "0.8.2"

    INPUT, OUTPUT, CONTROL, LOCAL, CHARACTERS = *0..4
    Primitive.system_numbers(:TERMINAL).each { |name, number| const_set(name, number) }
    private_constant(*constants - [:VERSION])

    def initialize(io)
      @__fields = Primitive.terminal_settings(io.fileno, io.path || io.inspect)
    end

    def initialize_copy(_original)
      @__fields = @__fields.map(&:dup)
    end

    def echo=(on)
      on ? @__fields[LOCAL] |= ECHO : @__fields[LOCAL] &= ~ECHO
    end

    def raw(**) = dup.raw!(**)

    def raw!(min: nil, time: nil, intr: nil)
      raise ArgumentError, "true or false expected as intr: #{intr.inspect}" unless [true, false, nil].include?(intr)

      fields = @__fields
      fields[INPUT] &= ~(IGNBRK | BRKINT | IGNPAR | PARMRK | ISTRIP | INLCR | IGNCR | ICRNL | IXON | IXOFF | IXANY | IMAXBEL)
      fields[OUTPUT] &= ~OPOST
      fields[CONTROL] = fields[CONTROL] & ~PARENB | CS8
      fields[LOCAL] &= ~(ECHO | ECHOE | ECHOK | ECHONL | ICANON | ISIG | IEXTEN)
      fields[CHARACTERS].setbyte(VMIN, min || (time ? 0 : 1))
      fields[CHARACTERS].setbyte(VTIME, ((time || 0) * 10).to_i)
      if intr
        fields[INPUT] |= BRKINT
        fields[OUTPUT] |= OPOST
        fields[LOCAL] |= ISIG
      end
      self
    end

    private

    def echo? = @__fields[LOCAL].anybits?(ECHO)

    def cook
      @__fields[INPUT] |= BRKINT | ISTRIP | ICRNL | IXON
      @__fields[OUTPUT] |= OPOST
      @__fields[LOCAL] |= ECHO | ECHOE | ECHOK | ECHONL | ICANON | ISIG | IEXTEN
      self
    end

    def apply_to(io)
      Primitive.system_check(Primitive.terminal_configure(io.fileno, @__fields), io.path)
    end

    def during(io)
      before = io.console_mode
      apply_to(io)
      begin
        yield io
      ensure
        io.console_mode = before
      end
    end
  end

  # The controlling terminal, or nil. Arguments name a method to call on it.
  def self.console(*call, **options)
    return IO.console(*call, **options) unless equal?(IO)

    @__console = nil if @__console&.closed?
    return @__console&.close if call == [:close]

    @__console ||= File.open("/dev/tty", File::RDWR).tap { |terminal| terminal.sync = true }
    call.empty? ? @__console : @__console.__send__(*call, **options)
  rescue Errno::ENXIO, Errno::ENOENT, Errno::EACCES
    nil
  end

  def console_mode = ConsoleMode.new(self)

  def console_mode=(mode)
    mode.__send__(:apply_to, self)
  end

  def raw(**, &) = console_mode.raw!(**).__send__(:during, self, &)
  def raw!(**) = tap { self.console_mode = console_mode.raw!(**) }
  def cooked(&) = console_mode.__send__(:cook).__send__(:during, self, &)
  def cooked! = tap { self.console_mode = console_mode.__send__(:cook) }
  def noecho(&) = console_mode.tap { |mode| mode.echo = false }.__send__(:during, self, &)
  def echo? = console_mode.__send__(:echo?)

  def echo=(on)
    self.console_mode = console_mode.tap { |mode| mode.echo = on }
  end

  def getch(**options)
    raw(**options) do
      patience = options[:time] || (0 if options[:min] == 0)
      getc if !patience || wait_readable(patience)
    end
  end

  def getpass(prompt = nil)
    screen = equal?($stdin) ? $stderr : self
    screen.print(prompt) if prompt
    screen.flush
    begin
      noecho { gets("\n") }&.chomp
    ensure
      screen.puts
    end
  end

  def winsize = Primitive.terminal_size(fileno, path || inspect)

  def winsize=(size)
    size = Array(size)
    unless size.size == 2 || size.size == 4
      raise ArgumentError, "wrong number of arguments (given #{size.size}, expected 2 or 4)"
    end

    rows, columns, width, height = size.values_at(0..3).map { |number| number || 0 }
    Primitive.system_check(Primitive.terminal_resize(fileno, rows, columns, width, height), path)
  end

  { iflush: [true, false], oflush: [false, true], ioflush: [true, true] }.each do |name, (input, output)|
    define_method(name) { tap { Primitive.system_check(Primitive.terminal_discard(fileno, input, output), path) if tty? } }
  end

  def ttyname = tty? ? File.readlink(Primitive.descriptor_path(fileno)) : nil
  def input_pending? = wait_readable(0) ? true : false
  def beep = self << "\a"
  def goto(row, column) = self << "\e[#{row + 1};#{column + 1}H"
  def goto_column(column) = self << "\e[#{column + 1}G"
  def erase_line(part) = self << "\e[#{part || 0}K"
  def erase_screen(part) = self << "\e[#{part || 0}J"
  def clear_screen = erase_screen(2).goto(0, 0)

  {
    cursor_up: "AB", cursor_down: "BA", cursor_right: "CD", cursor_left: "DC",
    scroll_forward: "ST", scroll_backward: "TS",
  }.each do |name, letters|
    define_method(name) { |count| count.zero? ? self : self << "\e[#{count.abs}#{letters[count.negative? ? 1 : 0]}" }
  end

  def cursor
    raw do
      syswrite("\e[6n")
      gets("R")&.match(/\e\[(\d+);(\d+)R/)&.captures&.map { |number| number.to_i - 1 }
    end
  end

  def cursor=(position)
    goto(*position)
  end

  def pressed?(_key) = raise(NotImplementedError, "pressed?() function is unimplemented on this machine")
  def check_winsize_changed = raise(NotImplementedError, "check_winsize_changed() function is unimplemented on this machine")
end

class StringIO
  def getch(*) = getc

  def getpass(prompt = nil)
    print(prompt) if prompt
    flush
    line = gets("\n")
    puts
    line&.chomp
  end
end
