/** A schema's tables and foreign keys, for the workbench and for the page that {@code diagram} saves. */
package calcitesuggest.web.schema;
