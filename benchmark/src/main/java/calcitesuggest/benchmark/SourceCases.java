package calcitesuggest.benchmark;

import calcitesuggest.benchmark.Inputs.Form;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The same orders from every kind of source, and on their way out. Each row has its own reference in DuckDB. */
record SourceCases(Bench bench) {
    private static final int ROWS = 3_000_000;
    private static final int FILES = 200;
    private static final String GROUP_BY = "SELECT region, SUM(amount) FROM %s GROUP BY region";
    private static final String ROUNDED = "(SELECT * REPLACE (ROUND(amount * 1.2, 1) AS amount) FROM %s)";

    /** With the table as we name it, and as DuckDB does. */
    private record Source(String name, Path data, String ours, String theirs) {}

    private Source source(String name, Form form, int rows, String options) {
        Path data = bench.inputs().orders(bench.scaled(rows), form);
        String file = DuckDb.literal(data.resolve(form.file));
        return new Source(name, data, "orders", options.isEmpty() ? file : "read_csv(" + file + ", " + options + ")");
    }

    private Source csv() {
        return source("CSV", Form.CSV, ROWS, "");
    }

    private Source parquet() {
        return source("Parquet", Form.PARQUET, ROWS, "");
    }

    private Source json() {
        return source("a million lines of JSON", Form.JSON, ROWS / 3, "");
    }

    private List<Source> all() {
        Source marked = source("CSV through READ with nulls", Form.CSV, ROWS, "nullstr = 'unknown'");
        Path pattern = bench.inputs().pattern(Math.max(2, bench.scaled(FILES)), ROWS / FILES);
        return List.of(
                csv(),
                source("European CSV", Form.EUROPEAN, ROWS, "decimal_separator = ','"),
                source("gzip", Form.GZIP, ROWS, ""),
                new Source(marked.name, marked.data, "READ(orders, nulls => 'unknown')", marked.theirs),
                new Source(
                        "a pattern of 200 files",
                        pattern,
                        "orders",
                        "'" + pattern.toString().replaceFirst("^orders=", "") + "'"),
                json(),
                parquet());
    }

    private void compare(String subject, String theirs, ToDoubleFunction<Route> ours) {
        double reference = Figures.median(bench.runs(), () -> bench.duckDb().time(theirs));
        bench.row(
                subject,
                route -> Figures.against(ours.applyAsDouble(route), reference) + route.remark(),
                Figures.time(reference));
    }

    private void first(String subject, Source source, String ours, String theirs) {
        compare(
                subject,
                theirs.replace("%s", source.theirs),
                route -> bench.first(route, source.data, ours.replace("%s", source.ours)));
    }

    void queries() {
        bench.table("A first query on 3 million rows", "source", "DuckDB");
        first("LIMIT 10 on CSV", csv(), "SELECT * FROM %s LIMIT 10", "SELECT * FROM %s LIMIT 10");
        all().forEach(source -> first("a group-by on " + source.name, source, GROUP_BY, GROUP_BY));
        bench.table("A later group-by", "source", "DuckDB");
        for (Source source : all()) {
            String earlier = "SELECT MAX(region), MAX(amount) FROM " + source.ours;
            compare(
                    source.name,
                    GROUP_BY.replace("%s", source.theirs),
                    route -> bench.second(route, source.data, earlier, GROUP_BY.replace("%s", source.ours)));
        }
        Source csv = csv();
        String query = GROUP_BY.replace("%s", csv.ours);
        compare("CSV, on a new connection or in a new process", GROUP_BY.replace("%s", csv.theirs), route -> {
            route.time(csv.data, List.of(query));
            return Figures.median(
                    bench.runs(), () -> route.time(csv.data, List.of(query)).get(0));
        });
    }

    void suggestions() {
        bench.table("A first suggestion on 3 million rows", "call", "SUMMARIZE");
        String groupBy = Calls.query("SUGGEST_GROUPBY((SELECT * FROM %s))");
        for (Source source : all()) {
            first(
                    "SUGGEST_GROUPBY on " + source.name,
                    source,
                    source.ours.equals("orders") ? Calls.query("SUGGEST_GROUPBY(%s)") : groupBy,
                    "SUMMARIZE FROM %s");
        }
        first(
                "SUGGEST_GROUPBY on a subquery with ROUND",
                csv(),
                groupBy.replace("(SELECT * FROM %s)", ROUNDED),
                "SUMMARIZE FROM " + ROUNDED);
        first("SUGGEST_PIVOT on the JSON", json(), Calls.query("SUGGEST_PIVOT(%s)"), "SUMMARIZE FROM %s");
    }

    void results() {
        bench.table("A result of 3 million rows, from Parquet", "way", "DuckDB");
        Source source = parquet();
        for (String ending : List.of("csv", "parquet")) {
            Path target = bench.inputs().root().resolve("result." + ending);
            compare(
                    "saved as " + ending,
                    "COPY (FROM " + source.theirs + ") TO " + DuckDb.literal(target),
                    route -> Figures.median(
                            bench.runs(), () -> route.save(source.data, "SELECT * FROM orders", target)));
        }
        first("fetched", source, "SELECT * FROM %s", "FROM %s");
    }
}
