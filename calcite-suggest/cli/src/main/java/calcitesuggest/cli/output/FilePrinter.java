package calcitesuggest.cli.output;

import calcitesuggest.driver.output.ResultFile;
import calcitesuggest.text.Phrases;
import java.io.PrintWriter;
import java.io.Writer;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;
import java.util.function.Consumer;

/** Saves the last result in place of printing it, and says how many cells were guarded. */
public record FilePrinter(ResultFile file, PrintWriter err) implements Printer {
    @Override
    public void print(Rows result, Writer unused) {
        report(file.save(result.columns(), result.rows()));
    }

    @Override
    public void run(Statement unusedStatement, String sql, Writer unused) throws SQLException {
        report(file.save(sql));
    }

    /** No step follows the last, so nothing needs to see its rows. */
    @Override
    public Printer peekingSqlText(Consumer<Optional<String>> reader) {
        return this;
    }

    private void report(long guarded) {
        if (guarded > 0) {
            err.println(
                    "An apostrophe guards " + Phrases.count(guarded, "cell")
                            + " that a spreadsheet would run as a formula. Reading the file here takes it off, and --raw leaves it out.");
        }
    }
}
