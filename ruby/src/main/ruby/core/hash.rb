# frozen_string_literal: true

# The methods of Hash that yield in a loop.
class Hash
  def each
    return Primitive.enumerator(self, :each) { Primitive.hash_size(self) } unless block_given?

    entry = Primitive.hash_enter(self)
    begin
      while entry >= 0
        yield [Primitive.hash_key(self, entry), Primitive.hash_value(self, entry)]
        entry = Primitive.hash_next(self, entry)
      end
    ensure
      Primitive.hash_leave(self)
    end
    self
  end
  alias each_pair each

  def each_key
    return Primitive.enumerator(self, :each_key) { Primitive.hash_size(self) } unless block_given?

    entry = Primitive.hash_enter(self)
    begin
      while entry >= 0
        yield Primitive.hash_key(self, entry)
        entry = Primitive.hash_next(self, entry)
      end
    ensure
      Primitive.hash_leave(self)
    end
    self
  end

  def each_value
    return Primitive.enumerator(self, :each_value) { Primitive.hash_size(self) } unless block_given?

    entry = Primitive.hash_enter(self)
    begin
      while entry >= 0
        yield Primitive.hash_value(self, entry)
        entry = Primitive.hash_next(self, entry)
      end
    ensure
      Primitive.hash_leave(self)
    end
    self
  end
end
