# The driver loads this file, and uses nothing of it.
