# frozen_string_literal: true

# The system's numbers for IO#fcntl and IO.sysopen.
module Fcntl
  VERSION = "1.3.0"

  O_NDELAY = File::NONBLOCK
  Primitive.system_numbers(:CONTROL).each { |name, number| const_set(name, number) }

  %i[RDONLY WRONLY RDWR CREAT EXCL NOCTTY TRUNC APPEND NONBLOCK].each do |flag|
    const_set(:"O_#{flag}", File.const_get(flag))
  end
end
