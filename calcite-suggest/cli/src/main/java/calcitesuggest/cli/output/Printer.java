package calcitesuggest.cli.output;

import java.io.IOException;
import java.io.Writer;

/** Writes results in one format. */
@FunctionalInterface
public interface Printer {
    void print(Rows result, Writer out) throws IOException;

    /** Notes a failed statement in the output itself, for formats that programs read. */
    default void printFailure(Failure failure, Writer out) throws IOException {}
}
