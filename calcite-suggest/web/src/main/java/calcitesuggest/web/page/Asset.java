package calcitesuggest.web.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.webjars.WebJarVersionLocator;

/** A script or a style sheet: one of ours, named as {@code frame/dom.js}, or a library's, named as scripts import it. */
public record Asset(URL location) {
    static final List<String> FOLDERS = List.of("frame", "labelling", "schema", "workbench");

    /** For each name, its WebJar and the file in it. */
    static final ImmutableMap<String, Map.Entry<String, String>> LIBRARIES = ImmutableMap.of(
            "preact", Map.entry("preact", "dist/preact.mjs"),
            "preact/hooks", Map.entry("preact", "hooks/dist/hooks.mjs"),
            "tabulator-tables", Map.entry("tabulator-tables", "dist/js/tabulator_esm.min.mjs"),
            "tabulator.css", Map.entry("tabulator-tables", "dist/css/tabulator.min.css"),
            "chart.js", Map.entry("chart.js", "dist/chart.umd.min.js"),
            "cytoscape", Map.entry("cytoscape", "dist/cytoscape.esm.min.mjs"),
            "dagre", Map.entry("dagre", "dist/dagre.min.js"),
            "codemirror", Map.entry("codemirror", "lib/codemirror.js"),
            "codemirror/mode/sql/sql", Map.entry("codemirror", "mode/sql/sql.js"),
            "codemirror.css", Map.entry("codemirror", "lib/codemirror.css"));

    private static final Pattern OURS = Pattern.compile("(" + String.join("|", FOLDERS) + ")(/[a-z-]+)+\\.(js|css)");
    private static final WebJarVersionLocator WEBJARS = new WebJarVersionLocator();

    public static Optional<Asset> named(String name) {
        Map.Entry<String, String> library = LIBRARIES.get(name);
        if (library != null) {
            return Optional.of(inWebJar(library.getKey(), library.getValue()));
        }
        return Optional.of(name)
                .filter(OURS.asMatchPredicate())
                .map(own -> Asset.class.getResource("/calcitesuggest/web/" + own))
                .map(Asset::new);
    }

    public static Asset inWebJar(String webJar, String file) {
        return new Asset(Resources.getResource(requireNonNull(WEBJARS.fullPath(webJar, file))));
    }

    String mediaType() {
        return location.getPath().endsWith(".css") ? "text/css" : "text/javascript";
    }

    public String text() {
        try {
            return Resources.toString(location, UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
