# Rails' `parallelize` forks, and where there is no fork `rails new` has it use threads. But threads share the one
# connection whose transaction isolates a test, and then fail on any Ruby. In both cases the tests run one by one.

ActiveSupport::Testing::ParallelizeExecutor.prepend(Module.new do
  private

  def should_parallelize?
    return false unless super

    @obstacle =
      if parallelize_with == :processes
        "Balas has no fork"
      elsif defined?(ActiveSupport::TestCase.use_transactional_tests) && ActiveSupport::TestCase.use_transactional_tests
        "threads would share one database transaction"
      end
    !@obstacle
  end

  def execution_info
    return super unless @obstacle

    "Running #{tests_count} tests in a single process, since #{@obstacle}. To use every core, " \
      "start several `bin/rails test FOLDER`, each with its own DATABASE_URL, as docs/rails.md shows."
  end
end)
