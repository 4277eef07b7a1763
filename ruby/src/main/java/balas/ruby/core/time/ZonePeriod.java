package balas.ruby.core.time;

/**
 * What a zone's clocks show between two of its transitions. The offset is in seconds east of UTC.
 */
record ZonePeriod(int offset, boolean daylight, String abbreviation) {}
