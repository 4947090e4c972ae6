/**
 * JDBC as its specification has it, over Avatica's objects, embedded or remote: conversions and {@code java.time},
 * SQLSTATEs, warnings, and parameters that lose nothing. {@link calcitesuggest.driver.jdbc.ConnectionWrapper} is the way in.
 */
package calcitesuggest.driver.jdbc;
