module PlatformGuard
  def self.standard? = true
end

module MSpec
  State = Struct.new(:description, :message, :exception)

  class << self
    attr_reader :listener

    def register(_event, listener) = @listener = listener

    def register_files(files) = @files = files

    def skips = []

    def process
      @files.each do |file|
        listener.load
        Kernel.load(file)
        listener.unload
      end
    end
  end
end

def example(description)
  state = MSpec::State.new(description, "was false", RuntimeError.new)
  MSpec.listener.before(state)
  MSpec.listener.exception(state) unless yield
  MSpec.listener.after(state)
end
