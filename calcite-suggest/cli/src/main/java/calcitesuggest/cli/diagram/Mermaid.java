package calcitesuggest.cli.diagram;

import calcitesuggest.table.Column;
import calcitesuggest.text.Phrases;
import calcitesuggest.web.schema.Diagram;
import calcitesuggest.web.schema.Diagram.Link;
import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes a diagram in Mermaid's entity-relationship syntax. Declared keys are solid lines and found ones dashed. Users'
 * names stand only in quotes, with every sign that Mermaid, Markdown or HTML might act on written as an entity code.
 */
public final class Mermaid {
    private static final int MAX_OTHER_COLUMNS = 8;
    private static final Pattern SIGN =
            Pattern.compile("[^\\p{L}\\p{N} .,_]|(?<![\\p{L}\\p{N}])_|_(?![\\p{L}\\p{N}])|(?<=(?i:direction)) ");
    /** Mermaid takes only such words as attributes, and reads PK, FK or UK as a marker. */
    private static final Pattern PLAIN = Pattern.compile("(?!(?i:pk|fk|uk)$)[A-Za-z][A-Za-z0-9]*(_[A-Za-z0-9]+)*");

    private Mermaid() {}

    public static String of(Diagram diagram) {
        StringBuilder text = new StringBuilder("erDiagram\n");
        Map<String, String> ids = new HashMap<>();
        diagram.tables().forEach((table, columns) -> {
            ids.put(table, "t" + (ids.size() + 1));
            text.append("    %s[%s] {\n".formatted(ids.get(table), quoted(table)));
            attributes(table, columns, diagram.links()).forEach(line -> text.append("        " + line + "\n"));
            text.append("    }\n");
        });
        for (Link link : diagram.links()) {
            text.append("    %s %s %s : %s\n"
                    .formatted(
                            ids.get(link.toTable()),
                            line(link),
                            ids.get(link.fromTable()),
                            quoted(String.join(", ", link.fromColumns()))));
        }
        return text.toString();
    }

    /** Every column that takes part in a key, and the first few others. */
    private static List<String> attributes(String table, List<Column> columns, List<Link> links) {
        Set<String> referred = new HashSet<>();
        Set<String> referring = new HashSet<>();
        for (Link link : links) {
            referred.addAll(link.toTable().equals(table) ? link.toColumns() : List.of());
            referring.addAll(link.fromTable().equals(table) ? link.fromColumns() : List.of());
        }
        List<String> lines = new ArrayList<>();
        int others = 0;
        for (Column column : columns) {
            List<String> marks = new ArrayList<>();
            if (referred.contains(column.name())) {
                marks.add("PK");
            }
            if (referring.contains(column.name())) {
                marks.add("FK");
            }
            if (!marks.isEmpty() || ++others <= MAX_OTHER_COLUMNS) {
                lines.add(attribute(column, String.join(", ", marks)));
            }
        }
        if (others > MAX_OTHER_COLUMNS) {
            lines.add("and more " + quoted(Phrases.count(others - MAX_OTHER_COLUMNS, "column")));
        }
        return lines;
    }

    /** A name that Mermaid would not take goes in the attribute's comment, and its words stand in for it. */
    private static String attribute(Column column, String marks) {
        boolean plain = PLAIN.matcher(column.name()).matches();
        return Stream.of(
                        column.type().name().toLowerCase(Locale.ROOT),
                        plain ? column.name() : standIn(column.name()),
                        marks,
                        plain ? "" : quoted(column.name()))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
    }

    private static String standIn(String name) {
        String words = CharMatcher.is('_').trimFrom(name.replaceAll("[^A-Za-z0-9]+", "_"));
        return PLAIN.matcher(words).matches() ? words : "_";
    }

    /** The line from the parent to the child. */
    private static String line(Link link) {
        String single = link.optional() ? "|o" : "||";
        return (link.relationship().endsWith(":1") ? single : "}o")
                + (link.declared() ? "--" : "..")
                + (link.relationship().startsWith("1:") ? "o|" : "o{");
    }

    private static String quoted(String text) {
        return '"' + SIGN.matcher(text).replaceAll(sign -> "#" + sign.group().codePointAt(0) + ";") + '"';
    }
}
