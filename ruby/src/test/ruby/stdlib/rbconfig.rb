require "rbconfig"

site, library = RbConfig::CONFIG.values_at("sitelibdir", "rubylibdir")
p $LOAD_PATH.index(site) < $LOAD_PATH.index(library)
p $LOAD_PATH.drop($LOAD_PATH.index(site)).all? { it.instance_variable_defined?(:@gem_prelude_index) }
