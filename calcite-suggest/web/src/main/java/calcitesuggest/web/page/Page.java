package calcitesuggest.web.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.text.StringEscapeUtils.escapeHtml4;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * The HTML around a page's script, which draws all the rest. Its policy lets the page ask nothing of the network.
 *
 * @param script the {@link Asset} to start with
 * @param styles the {@link Asset}s that are its style sheets
 */
public record Page(String title, String script, List<String> styles) {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String HTML = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" content="%s">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>%s</title>
            <link rel="icon" href="data:,">
            %s
            <script type="importmap">%s</script>
            <script type="module" src="%s"></script>
            </head>
            <body>%s</body>
            </html>
            """;

    /** The page as a {@link PageServer} gives it. */
    String served() {
        Map<String, String> imports = new TreeMap<>();
        Asset.LIBRARIES.keySet().forEach(name -> imports.put(name, "./" + name));
        Asset.FOLDERS.forEach(folder -> imports.put(folder + "/", "./" + folder + "/"));
        return html("'self'", imports, name -> "./" + name, "");
    }

    /**
     * The page as one file.
     *
     * @param modules all that its script imports, directly or not
     * @param data what the script finds as JSON in the element {@code #data}
     */
    public String standalone(List<String> modules, Object data) {
        String json = JSON.valueToTree(data).toString().replace("<", "\\u003c");
        return html(
                "data:",
                Maps.toMap(modules, Page::inlined),
                Page::inlined,
                "<script id=\"data\" type=\"application/json\">" + json + "</script>");
    }

    private String html(String source, Map<String, String> imports, UnaryOperator<String> address, String body) {
        String importMap = JSON.valueToTree(Map.of("imports", imports)).toString();
        String hash = base64(Hashing.sha256().hashString(importMap, UTF_8).asBytes());
        // The libraries write style attributes.
        String policy = "default-src 'none'; img-src data:; connect-src " + source + "; style-src 'unsafe-inline' "
                + source + "; script-src " + source + " 'sha256-" + hash + "'; base-uri 'none'; form-action 'none'";
        String links = styles.stream()
                .map(style -> "<link rel=\"stylesheet\" href=\"" + address.apply(style) + "\">")
                .collect(Collectors.joining("\n"));
        return HTML.formatted(policy, escapeHtml4(title), links, importMap, address.apply(script), body);
    }

    private static String inlined(String name) {
        Asset asset = Asset.named(name).orElseThrow();
        return "data:" + asset.mediaType() + ";charset=utf-8;base64,"
                + base64(asset.text().getBytes(UTF_8));
    }

    private static String base64(byte[] bytes) {
        return Base64.getEncoder().encodeToString(bytes);
    }
}
