package calcitesuggest.cli.steps;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.Failures;
import calcitesuggest.driver.SuggestDriver;
import calcitesuggest.next.Operator;
import calcitesuggest.udfs.next.Hint;
import calcitesuggest.udfs.next.NextStepsRule;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.table.Session;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.calcite.sql.SqlNode;

/** Asks a server, in SQL. */
final class RemoteAdviser implements Adviser {
    private final Connection server;
    private final Session syntax;

    private interface Reader<T> {
        T read(ResultSet row) throws SQLException;
    }

    RemoteAdviser(Connection server) {
        this.server = server;
        try {
            // With no sources, it holds nothing that needs closing.
            this.syntax = Session.of(DriverManager.getConnection(SuggestDriver.PREFIX));
        } catch (SQLException e) {
            throw Failures.plain(e);
        }
    }

    @Override
    public Session syntax() {
        return syntax;
    }

    @Override
    public Optional<String> wholeTable(String query) {
        return Select.wholeTable(syntax.parse(query)).map(syntax::text);
    }

    @Override
    public boolean isTaken(String name) {
        return !ask("SELECT 1 FROM TABLE(SHOW_TABLES()) WHERE LOWER(table_name) = ?", name, row -> true)
                .isEmpty();
    }

    @Override
    public List<Hint> hints(String table) {
        return ask(
                        "SELECT operator, score, reason, sql_text FROM SUGGEST_NEXT(?) WHERE sql_text IS NOT NULL",
                        table,
                        row -> new Hint(
                                Operator.valueOf(row.getString(1)),
                                row.getDouble(2),
                                row.getString(3),
                                row.getString(4)))
                .stream()
                .limit(NextStepsRule.MAX_HINTS)
                .toList();
    }

    @Override
    public Optional<String> tidy(String query) {
        return wholeTable(query)
                .flatMap(table -> ask(
                                "SELECT tidy_first FROM SUGGEST_NEXT(?, top => 1) WHERE tidy_first IS NOT NULL",
                                table,
                                row -> row.getString(1))
                        .stream()
                        .findFirst());
    }

    @Override
    public SqlNode withoutViews(SqlNode query) {
        throw new SuggestException(
                Code.BAD_ARGUMENT, "The steps are kept on the server, and cannot be saved from here.");
    }

    private <T> List<T> ask(String sql, String argument, Reader<T> reader) {
        try (PreparedStatement statement = server.prepareStatement(sql)) {
            statement.setString(1, argument);
            List<T> values = new ArrayList<>();
            for (ResultSet rows = statement.executeQuery(); rows.next(); ) {
                values.add(reader.read(rows));
            }
            return values;
        } catch (SQLException | RuntimeException e) {
            throw Failures.plain(e);
        }
    }
}
