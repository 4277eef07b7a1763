class Parent
  class << self
    class << self
      def helper = :inherited
    end
  end
end

class Child < Parent
  class << self
    p helper
  end
end
