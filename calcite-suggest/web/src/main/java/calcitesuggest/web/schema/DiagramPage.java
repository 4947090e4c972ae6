package calcitesuggest.web.schema;

import calcitesuggest.text.Phrases;
import calcitesuggest.web.page.Asset;
import calcitesuggest.web.page.Page;
import java.util.List;

/** Writes a diagram as one HTML file, which holds the workbench's own scripts for it, and their libraries. */
public final class DiagramPage {
    private static final List<String> LIBRARIES = List.of("preact", "cytoscape", "dagre");
    private static final List<String> MODULES = List.of(
            "preact",
            "preact/hooks",
            "cytoscape",
            "dagre",
            "frame/parts.js",
            "frame/text.js",
            "schema/graph.js",
            "schema/schema.js");

    private DiagramPage() {}

    public static String of(Diagram diagram) {
        String title = Phrases.count(diagram.tables().size(), "table") + ", "
                + Phrases.count(diagram.links().size(), "relationship");
        StringBuilder html =
                new StringBuilder(new Page(title, "schema/page.js", List.of("frame/frame.css", "schema/schema.css"))
                        .standalone(MODULES, diagram));
        for (String library : LIBRARIES) {
            html.append("<!-- This page holds %s.\n%s-->\n"
                    .formatted(library, Asset.inWebJar(library, "LICENSE").text()));
        }
        return html.toString();
    }
}
