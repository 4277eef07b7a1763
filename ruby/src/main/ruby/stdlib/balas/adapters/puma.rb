# Puma's workers are forked. Its refusal says what to do in their place.

Puma::Launcher.prepend(Module.new do
  private

  def unsupported(message)
    return super unless message.start_with?("worker mode")

    super("#{message}: Balas has no fork. Leave out -w, `workers` and WEB_CONCURRENCY. To use every core, " \
          "start one Puma for each, on one port with SO_REUSEPORT or behind a proxy, as docs/rails.md shows.")
  end
end)
