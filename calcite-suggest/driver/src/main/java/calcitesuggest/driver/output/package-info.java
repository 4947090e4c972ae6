/** Saves a result as CSV, XLSX or Parquet, whole or not at all. */
package calcitesuggest.driver.output;
