module Plain; end
class Module; def tag = :module; end
class String; def tag = :string; end
class Integer; def tag = :integer; end

def tag_of(value) = value.tag

p [tag_of(Plain), tag_of("a"), tag_of(Plain), tag_of("b"), tag_of(Plain), tag_of("c"), tag_of(1)]
