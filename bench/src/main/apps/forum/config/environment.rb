# A small forum: pages, JSON and sessions, as Rails' generators would set them up for production.
require "bundler/setup"
require "rails/all"
Bundler.require

module Forum
  class Application < Rails::Application
    config.root = File.expand_path("..", __dir__)
    config.load_defaults 8.1
    config.eager_load = true
    config.enable_reloading = false
    config.secret_key_base = "for a benchmark only"
    config.logger = ActiveSupport::TaggedLogging.logger(File.open(File::NULL, "w"))
    config.log_tags = [:request_id]
    config.log_level = :info
    config.cache_store = :memory_store
    config.active_storage.service_configurations = {}
    config.active_storage.variant_processor = :disabled
    config.filter_parameters += %i[passw email token]
    config.yjit = false # The engine's flags decide.
  end
end

Rails.application.initialize!
