# Rails' error pages ask CRuby's machine whether it can place an error in a template. Balas always can.

if ActionDispatch::ExceptionWrapper.const_defined?(:SourceMapLocation)
  ActionDispatch::ExceptionWrapper::SourceMapLocation.prepend(Module.new do
    def spot(_exception) = @template.spot(__getobj__)&.then { @template.translate_location(__getobj__, it) }
  end)
end
