# Rails' `parallelize` forks by default. The tests then run in one process, and the user is told.

ActiveSupport::Testing::ParallelizeExecutor.prepend(Module.new do
  private

  def should_parallelize? = parallelize_with != :processes && super

  def execution_info
    return super unless parallelize_with == :processes && many_workers?

    "Running #{tests_count} tests in a single process, since Balas has no fork. " \
      "To run them on threads, write `parallelize(workers: :number_of_processors, with: :threads)`; " \
      "to use every core, start several `rails test` on different files, each with a database of its own."
  end
end)
