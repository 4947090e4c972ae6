package calcitesuggest.cli.diagram;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.text.StringEscapeUtils.escapeHtml4;

import calcitesuggest.cli.diagram.Diagram.Link;
import calcitesuggest.text.Phrases;
import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import java.io.IOException;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.StringSubstitutor;

/** Writes a diagram as one HTML page. The page holds Mermaid itself, and its policy forbids it any network. */
public final class DiagramPage {
    private static final String MERMAID = "META-INF/resources/webjars/mermaid/11.6.0/";

    private DiagramPage() {}

    public static String of(Diagram diagram) throws IOException {
        String library = "/*\n" + resource(MERMAID + "LICENSE") + "*/\n" + resource(MERMAID + "dist/mermaid.min.js");
        String script = resource("calcitesuggest/cli/diagram/page.js");
        Map<String, String> parts = Map.of(
                "summary",
                Phrases.count(diagram.tables().size(), "table") + ", "
                        + Phrases.count(diagram.links().size(), "relationship"),
                "source",
                escapeHtml4(Mermaid.of(diagram)),
                "rows",
                diagram.links().stream().map(DiagramPage::row).collect(Collectors.joining("\n")),
                "library",
                library,
                "script",
                script,
                "hashes",
                hash(library) + " " + hash(script));
        return new StringSubstitutor(parts)
                .setDisableSubstitutionInValues(true)
                .replace(resource("calcitesuggest/cli/diagram/page.html"));
    }

    private static String row(Link link) {
        return Stream.of(
                        link.fromTable() + " (" + String.join(", ", link.fromColumns()) + ")",
                        link.toTable() + " (" + String.join(", ", link.toColumns()) + ")",
                        link.relationship(),
                        link.declared() ? "declared" : String.format(Locale.ROOT, "%.2f", link.score()),
                        link.reason())
                .map(cell -> "<td>" + escapeHtml4(cell) + "</td>")
                .collect(Collectors.joining("", "<tr>", "</tr>"));
    }

    /** The form in which a content security policy names a script that may run. */
    private static String hash(String script) {
        return "'sha256-"
                + Base64.getEncoder()
                        .encodeToString(
                                Hashing.sha256().hashString(script, UTF_8).asBytes()) + "'";
    }

    private static String resource(String name) throws IOException {
        return Resources.toString(Resources.getResource(name), UTF_8);
    }
}
