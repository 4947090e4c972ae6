/** Draws a schema's foreign keys as Mermaid text. */
package calcitesuggest.cli.diagram;
