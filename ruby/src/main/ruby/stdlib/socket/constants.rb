# frozen_string_literal: true

class Socket < BasicSocket
  # The system's numbers.
  module Constants
    Primitive.system_numbers(:SOCKET).each do |name, number|
      const_set(name, number)
      Socket.const_set(name, number)
    end
  end
end
