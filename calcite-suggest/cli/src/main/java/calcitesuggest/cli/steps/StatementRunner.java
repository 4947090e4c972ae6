package calcitesuggest.cli.steps;

import calcitesuggest.cli.output.Failure;
import calcitesuggest.cli.output.Printer;
import calcitesuggest.cli.output.ProgressWriter;
import calcitesuggest.cli.output.Rows;
import calcitesuggest.cli.output.TablePrinter;
import calcitesuggest.cli.output.TerminalText;
import calcitesuggest.driver.Cancelling;
import calcitesuggest.driver.SuggestDriver;
import calcitesuggest.driver.jdbc.WarningChannel;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.calcite.avatica.AvaticaStatement;
import org.apache.calcite.jdbc.CalciteConnection;
import org.jspecify.annotations.Nullable;

/** Runs statements one at a time, and shows each result or failure at once. */
public final class StatementRunner {
    private final Connection connection;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Set<String> shownWarnings = new HashSet<>();
    private volatile @Nullable Statement running;

    public StatementRunner(Connection connection, PrintWriter out, PrintWriter err) {
        this.connection = connection;
        this.out = out;
        this.err = err;
    }

    /** Whether the statement succeeded. */
    public boolean run(String sql, Printer printer) throws IOException {
        // Hints and completions open files that the user has not asked about.
        SuggestDriver.postponeWarnings(connection);
        List<String> warnings = new ArrayList<>();
        try (Statement statement = connection.createStatement();
                ProgressWriter ticking = new ProgressWriter(out, err)) {
            running = statement;
            printer.run(statement, sql, ticking);
            ticking.flush();
            fetchWarnings(statement, warnings);
            return true;
        } catch (SQLException | RuntimeException | AssertionError | LinkageError | VirtualMachineError e) {
            return fail(e, printer);
        } finally {
            running = null;
            out.flush();
            warnings.addAll(SuggestDriver.takeWarnings(connection));
            warnings.forEach(warning -> err.println(TerminalText.neutralise(warning)));
            err.flush();
        }
    }

    /** A server warns at every statement. As with local files, those about a table are shown once. */
    private void fetchWarnings(Statement statement, List<String> warnings) throws SQLException {
        if (!(connection instanceof CalciteConnection)) {
            WarningChannel.REMOTE.fetch(statement.unwrap(AvaticaStatement.class), warnings);
            warnings.removeIf(warning -> warning.startsWith("Table ") && !shownWarnings.add(warning));
        }
    }

    /** Shows as many of a query's rows as the printer takes, or nothing if they fail or take too long. */
    void preview(String heading, String sql, TablePrinter printer, Duration budget) throws IOException {
        StringWriter table = new StringWriter();
        try (Statement statement = connection.createStatement()) {
            running = statement;
            statement.setQueryTimeout((int) budget.toSeconds());
            statement.setLargeMaxRows(printer.maxRows() + 1);
            printer.print(Rows.of(statement.executeQuery(sql)), table);
            out.print(heading + "\n" + table);
            out.flush();
        } catch (SQLException | RuntimeException e) {
            // Running the suggestion says what is wrong.
        } finally {
            running = null;
        }
    }

    /** Shows rows that no statement gave, and succeeds. */
    public boolean show(Rows rows, Printer printer) throws IOException {
        printer.print(rows, out);
        out.flush();
        return true;
    }

    /** Shows a failure, and so does not succeed. */
    public boolean fail(Throwable thrown, Printer printer) throws IOException {
        Failure failure = Failure.of(thrown);
        printer.printFailure(failure, out);
        out.flush();
        failure.print(err);
        return false;
    }

    /** Stops the running statement, from another thread. */
    public void cancel() {
        Statement statement = running;
        try {
            if (statement != null) {
                Cancelling.flag(statement).set(true);
            }
        } catch (SQLException e) {
            // It has just ended by itself.
        }
    }
}
