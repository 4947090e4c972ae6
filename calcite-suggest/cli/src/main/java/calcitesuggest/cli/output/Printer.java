package calcitesuggest.cli.output;

import java.io.IOException;
import java.io.Writer;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Writes results in one format. */
@FunctionalInterface
public interface Printer {
    void print(Rows result, Writer out) throws IOException;

    /** Runs a statement, and writes its result. */
    default void run(Statement statement, String sql, Writer out) throws IOException, SQLException {
        print(statement.execute(sql) ? Rows.of(statement.getResultSet()) : Rows.none(), out);
    }

    /** Notes a failed statement in the output itself, for formats that programs read. */
    default void printFailure(Failure failure, Writer out) throws IOException {}

    /** The printer for the result of a statement that asks for suggestions. */
    default Printer forSuggestions() {
        return this;
    }

    /** This printer, which also shows each row's {@code sql_text} to a reader. */
    default Printer peekingSqlText(Consumer<Optional<String>> reader) {
        return after(rows -> rows.peekSqlText(reader));
    }

    /** This printer, for results that pass through a function first. */
    default Printer after(UnaryOperator<Rows> change) {
        return new Printer() {
            @Override
            public void print(Rows result, Writer out) throws IOException {
                Printer.this.print(change.apply(result), out);
            }

            @Override
            public Printer forSuggestions() {
                return Printer.this.forSuggestions().after(change);
            }

            @Override
            public void printFailure(Failure failure, Writer out) throws IOException {
                Printer.this.printFailure(failure, out);
            }
        };
    }
}
