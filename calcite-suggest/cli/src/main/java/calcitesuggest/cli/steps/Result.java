package calcitesuggest.cli.steps;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.cli.output.Rows;
import calcitesuggest.driver.export.Views;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.udfs.SuggestFunctions;
import calcitesuggest.udfs.next.Hint;
import calcitesuggest.udfs.next.NextStepsRule;
import calcitesuggest.udfs.next.TidyAdvice;
import calcitesuggest.udfs.sql.SqlTree;
import calcitesuggest.udfs.table.Catalog;
import calcitesuggest.udfs.table.Session;
import com.google.common.base.Suppliers;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOrderBy;
import org.jspecify.annotations.Nullable;

/** A statement that has run, as the start of further steps. Nothing is worked out until it is asked for. */
final class Result {
    private static final Pattern QUERY =
            Pattern.compile("[(\\s]*(SELECT|WITH|VALUES|TABLE)\\b.*", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    private static final Pattern ABOUT_DATA =
            Pattern.compile("SUGGEST_.*|SHEET_.*|PROFILE|.*_TABLES?", Pattern.CASE_INSENSITIVE);

    private final String sql;
    private final Connection connection;
    private final Supplier<String> viewNames;
    private final Duration budget;
    private final Supplier<List<Hint>> hints = Suppliers.memoize(this::findHints);

    Result(String sql, Connection connection, Supplier<String> viewNames, Duration budget) {
        this.sql = sql;
        this.connection = connection;
        this.viewNames = viewNames;
        this.budget = budget;
    }

    /** Whether it gave the user's data, rather than facts about it or nothing. */
    boolean isData() {
        return QUERY.matcher(sql).matches()
                && SqlTree.nodes(parsed())
                        .noneMatch(node -> node instanceof SqlCall call
                                && ABOUT_DATA
                                        .matcher(call.getOperator().getName())
                                        .matches()
                                && SuggestFunctions.signature(call.getOperator().getName())
                                        .isPresent());
    }

    List<Hint> hints() {
        return hints.get();
    }

    Rows hintRows() {
        return new Rows(
                List.of(
                        new Column("command", DataType.TEXT),
                        new Column("operator", DataType.TEXT),
                        new Column("reason", DataType.TEXT)),
                IntStream.range(0, hints().size())
                        .mapToObj(i -> new @Nullable Object[] {
                            "\\" + (i + 1),
                            hints().get(i).operator().name(),
                            hints().get(i).reason()
                        })
                        .iterator());
    }

    List<String> advice() {
        List<String> lines = new ArrayList<>();
        for (Hint hint : hints()) {
            lines.add(String.format(Locale.ROOT, "  \\%d  %-7s  %s", lines.size() + 1, hint.operator(), hint.reason()));
        }
        if (!lines.isEmpty()) {
            lines.add(0, isPeek(parsed()) ? "Next, on all rows (without the LIMIT):" : "Next:");
        }
        tidy().ifPresent(query ->
                lines.add(0, "This table has totals, titles or a layout in the way: \\tidy runs TIDY on it."));
        return lines;
    }

    /** The query that tidies the table, if the statement showed a stored one that needs it. */
    Optional<String> tidy() {
        Session session = Session.of(connection);
        return TidyAdvice.of(session.table(onAllRows()), SuggestFunctions.models(session));
    }

    private String onAllRows() {
        SqlNode query = parsed();
        return Session.of(connection).text(isPeek(query) ? ((SqlOrderBy) query).query : query);
    }

    String script() {
        Session session = Session.of(connection);
        return session.text(Views.asCtes(parsed(), session)) + ";\n";
    }

    private List<Hint> findHints() {
        Session session = Session.of(connection);
        String whole = onAllRows();
        String table =
                session.table(whole).entry().map(Catalog.Entry::qualifiedName).orElseGet(() -> keep(whole));
        return NextStepsRule.Config.of(connection).withBudget(budget).hintsFor("SELECT * FROM " + table);
    }

    private String keep(String query) {
        String name = viewNames.get();
        try (Statement statement = connection.createStatement()) {
            statement.execute("CREATE VIEW " + name + " AS " + query);
            return name;
        } catch (SQLException e) {
            throw SuggestException.findIn(e)
                    .orElseGet(() -> new SuggestException(Code.BAD_SQL, String.valueOf(e.getMessage()), e));
        }
    }

    /** A LIMIT without an ORDER BY is a look at the data. Summing those few rows would give wrong totals. */
    private static boolean isPeek(SqlNode query) {
        return query instanceof SqlOrderBy limited && limited.orderList.isEmpty();
    }

    private SqlNode parsed() {
        return Session.of(connection).parse(sql);
    }
}
