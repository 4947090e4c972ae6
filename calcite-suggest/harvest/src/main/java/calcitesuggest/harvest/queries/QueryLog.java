package calcitesuggest.harvest.queries;

import static java.util.Objects.requireNonNull;

import calcitesuggest.SuggestException;
import calcitesuggest.harvest.trace.Digests;
import calcitesuggest.harvest.trace.HarvestFolder;
import calcitesuggest.harvest.trace.Trace;
import calcitesuggest.table.Sample;
import calcitesuggest.table.Values;
import calcitesuggest.udfs.table.Catalog;
import calcitesuggest.udfs.table.Session;
import calcitesuggest.udfs.table.SqlTable;
import com.google.common.io.MoreFiles;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.calcite.avatica.util.Casing;
import org.apache.calcite.avatica.util.Quoting;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParseException;
import org.apache.calcite.sql.parser.SqlParser;
import org.apache.calcite.sql.parser.babel.SqlBabelParserImpl;
import org.apache.calcite.sql.validate.SqlConformanceEnum;
import org.apache.calcite.util.Util;

/**
 * Reads a log of SQL statements as a trace. They are only parsed: all that the connection is asked for is a sample of
 * each table that they name. Logs come from many databases, so Calcite's most tolerant parser reads them.
 */
public final class QueryLog {
    private static final List<Quoting> QUOTINGS = List.of(Quoting.DOUBLE_QUOTE, Quoting.BACK_TICK, Quoting.BRACKET);
    private static final SqlParser.Config PARSER = SqlParser.config()
            .withParserFactory(SqlBabelParserImpl.FACTORY)
            .withConformance(SqlConformanceEnum.BABEL)
            .withUnquotedCasing(Casing.UNCHANGED);

    /** Most databases let a column be called date, but even this parser does not. */
    private static final Pattern TYPE_AS_NAME = Pattern.compile("(?i)\\b(?:date|time|timestamp)\\b(?!\\s*['(]|[]\"`])");

    private final Session session;
    private final HarvestFolder folder;
    private final Map<List<String>, Optional<Trace.Input>> tables = new HashMap<>();
    private final Set<String> failures = new LinkedHashSet<>();

    public QueryLog(Connection connection, HarvestFolder folder) throws SQLException {
        this.session = Session.of(connection.unwrap(CalciteConnection.class).createPrepareContext());
        this.folder = folder;
    }

    public Trace read(Path file, List<String> statements) {
        StepExtractor choices = new StepExtractor();
        String schema = MoreFiles.getNameWithoutExtension(file);
        for (int i = 0; i < statements.size(); i++) {
            try {
                new QueryWalker(name -> tables.computeIfAbsent(name, unused -> table(name, schema)), choices)
                        .walk(parse(statements.get(i)));
            } catch (SqlParseException e) {
                String reason = e.getCause() instanceof StackOverflowError
                        ? "it is nested too deeply"
                        : String.valueOf(e.getMessage()).lines().findFirst().orElse("");
                failures.add("statement " + (i + 1) + ": " + reason);
            }
        }
        String source = String.valueOf(requireNonNull(file.getParent()).getFileName());
        String digest = Digests.of(statements.toArray(String[]::new));
        return new Trace(
                new Trace.Origin(source, file.getFileName().toString(), true, digest, ""),
                List.of(),
                List.of(),
                choices.steps(),
                List.copyOf(failures),
                List.of(),
                List.of());
    }

    private static SqlNode parse(String statement) throws SqlParseException {
        List<SqlParseException> errors = new ArrayList<>();
        for (Quoting quoting : QUOTINGS) {
            String quoted = quoting.string + "$0" + quoting.string.replace('[', ']');
            for (String text :
                    List.of(statement, TYPE_AS_NAME.matcher(statement).replaceAll(quoted))) {
                try {
                    return SqlParser.create(text, PARSER.withQuoting(quoting)).parseStmt();
                } catch (SqlParseException e) {
                    errors.add(e);
                }
            }
        }
        throw errors.get(0);
    }

    private Optional<Trace.Input> table(List<String> name, String schema) {
        try {
            Catalog.Entry entry = find(name, schema);
            Sample sample = SqlTable.of(entry, session).sample();
            return Optional.of(new Trace.Input(
                    folder.saveTable(csv(sample)),
                    entry.name(),
                    sample.rows().columnNames(),
                    sample.tableRows(),
                    null));
        } catch (SuggestException e) {
            failures.add(String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    /** The log's author had a current schema: that which the log is named after, or else the outermost with such a table. */
    private Catalog.Entry find(List<String> name, String schema) {
        Catalog catalog = session.catalog();
        return catalog.find(Stream.concat(Stream.of(schema), name.stream()).toList())
                .or(() -> catalog.find(name))
                .or(() -> outermost(catalog, Util.last(name)))
                .orElseThrow(() -> catalog.unknownTable(String.join(".", name)));
    }

    /** The table of that name that lies least deep, if only one does. */
    private static Optional<Catalog.Entry> outermost(Catalog catalog, String name) {
        List<Catalog.Entry> namesakes = catalog.tables().stream()
                .filter(table -> table.name().equalsIgnoreCase(name))
                .sorted(Comparator.comparingInt(table -> table.path().size()))
                .toList();
        boolean tied = namesakes.size() > 1
                && namesakes.get(0).path().size() == namesakes.get(1).path().size();
        return tied ? Optional.empty() : namesakes.stream().findFirst();
    }

    private static String csv(Sample sample) {
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
            csv.writeRecord(sample.rows().columnNames());
            sample.rows()
                    .rows()
                    .forEach(row -> csv.writeRecord(Arrays.stream(row)
                            .map(value -> value == null ? "" : Values.text(value))
                            .toList()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
