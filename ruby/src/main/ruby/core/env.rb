# frozen_string_literal: true

ENV = Object.new.extend(Enumerable)

class << ENV
  def [](name) = Primitive.env_get(name)

  def []=(name, value)
    Primitive.env_set(name, value)
    value
  end
  alias store []=

  def fetch(name, default = (no_default = true))
    name = Primitive.to_str(name)
    warn("block supersedes default value argument", uplevel: 0) if block_given? && !no_default
    value = Primitive.env_get(name)
    return value if value
    return yield(name) if block_given?
    raise KeyError.new("key not found: \"#{name}\"", receiver: self, key: name) if no_default

    default
  end

  def delete(name)
    text = Primitive.to_str(name)
    value = Primitive.env_get(text)
    Primitive.env_set(text, nil)
    value || (yield(name) if block_given?)
  end

  def include?(name) = !Primitive.env_get(name).nil?
  alias member? include?
  alias key? include?
  alias has_key? include?

  def value?(value)
    value = String.try_convert(value)
    Primitive.env_hash.value?(value) if value
  end
  alias has_value? value?

  def key(value) = Primitive.env_hash.key(Primitive.to_str(value))

  def assoc(name)
    name = Primitive.to_str(name)
    value = Primitive.env_get(name)
    [name, value] if value
  end

  def rassoc(value)
    value = String.try_convert(value)
    name = Primitive.env_hash.key(value)
    [name, value] if name
  end

  def values_at(*names) = names.map { |name| Primitive.env_get(name) }

  def slice(*names)
    names.each_with_object({}) do |name, found|
      value = Primitive.env_get(name)
      found[name] = value if value
    end
  end

  def except(*names) = Primitive.env_hash.except(*names)
  def to_hash = Primitive.env_hash
  def to_h(&) = Primitive.env_hash.to_h(&)
  def to_a = Primitive.env_hash.to_a
  def keys = Primitive.env_hash.keys
  def values = Primitive.env_hash.values
  def invert = Primitive.env_hash.invert
  def empty? = Primitive.env_hash.empty?
  def size = Primitive.env_hash.size
  alias length size

  def inspect = Primitive.env_hash.inspect
  def to_s = +"ENV"
  def rehash = nil

  def each_pair(&)
    return Primitive.enumerator(self, :each_pair) { size } unless block_given?

    Primitive.env_hash.each_pair(&)
    self
  end
  alias each each_pair

  def each_key(&)
    return Primitive.enumerator(self, :each_key) { size } unless block_given?

    Primitive.env_hash.each_key(&)
    self
  end

  def each_value(&)
    return Primitive.enumerator(self, :each_value) { size } unless block_given?

    Primitive.env_hash.each_value(&)
    self
  end

  def select(&) = block_given? ? Primitive.env_hash.select(&) : Primitive.enumerator(self, :select) { size }
  alias filter select

  def reject(&) = block_given? ? Primitive.env_hash.reject(&) : Primitive.enumerator(self, :reject) { size }

  def reject!
    return Primitive.enumerator(self, :reject!) { size } unless block_given?

    result = nil
    Primitive.env_hash.each_pair do |name, value|
      next unless yield(name, value)

      Primitive.env_set(name, nil)
      result = self
    end
    result
  end

  def select!
    return Primitive.enumerator(self, :select!) { size } unless block_given?

    reject! { |name, value| !yield(name, value) }
  end
  alias filter! select!

  def delete_if(&) = block_given? ? reject!(&) || self : Primitive.enumerator(self, :delete_if) { size }
  def keep_if(&) = block_given? ? select!(&) || self : Primitive.enumerator(self, :keep_if) { size }
  def clear = reject! { true } || self

  def shift
    pair = Primitive.env_hash.shift
    Primitive.env_set(pair[0], nil) if pair
    pair
  end

  def update(*tables)
    tables.each do |table|
      next if Primitive.same?(table, self)

      Primitive.to_hash(table).each_pair do |name, value|
        old = block_given? && Primitive.env_get(name)
        Primitive.env_set(name, old ? yield(name, old, value) : value)
      end
    end
    self
  end
  alias merge! update

  def replace(table)
    stale = Primitive.env_hash
    Primitive.to_hash(table).each_pair do |name, value|
      name = Primitive.to_str(name)
      Primitive.env_set(name, value)
      stale.delete(name)
    end
    stale.each_key { |name| Primitive.env_set(name, nil) }
    self
  end

  def freeze = raise(TypeError, "ENV cannot be frozen")
  def dup = raise(TypeError, "Cannot dup ENV, use ENV.to_h to get a copy of ENV as a hash")

  def clone(freeze: nil)
    raise TypeError, "Cannot clone ENV with freeze: true" if true.equal?(freeze)
    raise ArgumentError, "unexpected value for freeze: #{freeze.class}" if freeze

    raise TypeError, "Cannot clone ENV, use ENV.to_h to get a copy of ENV as a hash"
  end
end
