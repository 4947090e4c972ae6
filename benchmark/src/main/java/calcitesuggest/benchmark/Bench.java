package calcitesuggest.benchmark;

import calcitesuggest.cli.Main;
import com.google.common.base.CharMatcher;
import com.google.common.base.Preconditions;
import com.google.common.collect.ObjectArrays;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What all the cases share.
 *
 * @param runs how many runs each median is of
 * @param scale the share of their stated sizes that the large inputs have
 */
record Bench(Inputs inputs, DuckDb duckDb, Map<String, Route> routes, int runs, double scale, PrintWriter out) {

    int scaled(int size) {
        return (int) Math.max(1, size * scale);
    }

    /** Starts a Markdown table with a column for each route. */
    void table(String title, String subject, String... lastColumns) {
        out.println("\n## " + title + "\n");
        row(subject, List.copyOf(routes.keySet()), lastColumns);
        out.println("|---".repeat(1 + routes.size() + lastColumns.length) + "|");
    }

    /** A row with a cell for each route. */
    void row(String subject, Function<Route, String> cell, String... lastCells) {
        row(subject, routes.values().stream().map(cell).toList(), lastCells);
    }

    private void row(String subject, List<String> cells, String... lastCells) {
        out.println(Stream.of(List.of(subject), cells, List.of(lastCells))
                .flatMap(List::stream)
                .collect(Collectors.joining(" | ", "| ", " |")));
        out.flush();
    }

    /** The median seconds of some statements together, on files that are read anew. */
    double first(Route route, Path data, String... statements) {
        return Figures.median(
                runs,
                () -> route.timeAfresh(data, List.of(statements)).stream()
                        .mapToDouble(seconds -> seconds)
                        .sum());
    }

    /** The median seconds of a statement that follows another. */
    double second(Route route, Path data, String earlier, String statement) {
        return Figures.median(
                runs, () -> route.time(data, List.of(earlier, statement)).get(1));
    }

    /** The {@code sql_text} of a call's best suggestion. */
    static String sqlText(Path data, String call, String... options) {
        StringWriter sql = new StringWriter();
        String[] arguments = {"--data", data.toString(), "--format", "sql", "-e", "SELECT * FROM " + call + " LIMIT 1"};
        int status = Main.run(
                new PrintWriter(sql), new PrintWriter(sql), ObjectArrays.concat(arguments, options, String.class));
        Preconditions.checkState(status == 0, "%s: %s", call, sql);
        return CharMatcher.anyOf("; \n").trimTrailingFrom(sql.toString());
    }
}
