# frozen_string_literal: true

# Linux's numbers for IO#fcntl and IO.sysopen.
module Fcntl
  VERSION = "1.3.0"

  {
    F_DUPFD: 0, F_GETFD: 1, F_SETFD: 2, F_GETFL: 3, F_SETFL: 4, F_GETLK: 5, F_SETLK: 6, F_SETLKW: 7,
    F_DUPFD_CLOEXEC: 1030, F_SETPIPE_SZ: 1031, F_GETPIPE_SZ: 1032,
    FD_CLOEXEC: 1, F_RDLCK: 0, F_WRLCK: 1, F_UNLCK: 2, O_ACCMODE: 3, O_NDELAY: File::NONBLOCK,
  }.each { |name, number| const_set(name, number) }

  %i[RDONLY WRONLY RDWR CREAT EXCL NOCTTY TRUNC APPEND NONBLOCK].each do |flag|
    const_set(:"O_#{flag}", File.const_get(flag))
  end
end
