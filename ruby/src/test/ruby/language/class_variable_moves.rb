# A class variable is found afresh when it, or an ancestor that has it, comes or goes.
module Settings; @@level = :module; end
class Base; end
class Job < Base
  def level = self.class.class_variable_get(:@@level)
end

def levels = Array.new(30) { Job.new.level rescue $!.class }.uniq

p levels
Base.include(Settings)
p levels
Settings.class_variable_set(:@@level, :changed)
p levels
Settings.remove_class_variable(:@@level)
p levels
Job.class_variable_set(:@@level, :own)
p levels
Base.class_variable_set(:@@level, :overtaking)
p levels
Job.remove_class_variable(:@@level)
p levels
