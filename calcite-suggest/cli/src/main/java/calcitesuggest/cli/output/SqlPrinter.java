package calcitesuggest.cli.output;

import calcitesuggest.text.Names;
import java.io.IOException;
import java.io.Writer;

/** The bare {@code sql_text} of each row, as a script. */
public final class SqlPrinter implements Printer {
    @Override
    public void print(Rows result, Writer out) throws IOException {
        if (result.columns().isEmpty()) {
            return;
        }
        int column = Names.indexOfColumn("sql_text", result.names(), "the result, and --format sql prints just that");
        while (result.rows().hasNext()) {
            Object sql = result.rows().next()[column];
            if (sql != null) {
                // A step that cannot be written is a comment.
                out.write(sql + (sql.toString().startsWith("--") ? "\n" : ";\n"));
            }
        }
    }
}
