# frozen_string_literal: true

require "io/nonblock"

class SocketError < StandardError; end
class BasicSocket < IO; end

class Socket < BasicSocket
  # A name or address that the system could not look up.
  class ResolutionError < SocketError
    attr_reader :error_code
  end
end

require "socket/constants"
require "socket/system"
require "socket/addrinfo"
require "socket/option"
require "socket/basic"
require "socket/generic"
require "socket/servers"
require "socket/ip"
require "socket/unix"
