package calcitesuggest.benchmark;

import com.google.common.base.Preconditions;
import com.google.common.base.Stopwatch;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.poi.openxml4j.exceptions.InvalidFormatException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackageAccess;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** Each method prints one table. A figure in brackets is the ratio to the reference in its row. */
record Cases(Bench bench) {
    private static final int SMALL_ROWS = 1000;
    private static final int TALL_ROWS = 10_000_000;
    private static final int PLAIN_ROWS = 3_000_000;
    private static final int WARM_RUNS = 15;
    private static final int WIDE_COLUMNS = 2000;
    private static final int MANY_TABLES = 500;
    private static final int MANY_SHEETS = 300;
    private static final int SHEET_ROWS = 100_000;
    private static final int WARM_STATEMENTS = 300;
    private static final int SMALLEST = 4;
    private static final String GROUP_BY = Calls.query("SUGGEST_GROUPBY(orders)");

    void small() {
        Path data = bench.inputs().small(SMALL_ROWS);
        int count = Math.max(2, bench.scaled(WARM_STATEMENTS));
        bench.table("A fresh statement on 1,000 rows, warm", "call");
        for (String call : Iterables.concat(Calls.SUGGESTIONS, Calls.OTHERS)) {
            // No two have the same text, so that nothing can be kept by it.
            List<String> statements = IntStream.range(0, count)
                    .mapToObj(i -> Calls.query(call) + " -- " + i)
                    .toList();
            bench.row(
                    call,
                    route -> Figures.time(
                            Figures.median(route.time(data, statements).subList(count / 2, count))));
        }
    }

    void tall(String ending) {
        Path data = bench.inputs().tall(bench.scaled(TALL_ROWS), ending);
        double orders = summarize(data.resolve("orders." + ending));
        double both = orders + summarize(data.resolve("customers." + ending));
        bench.table("The first call on 10 million rows of " + ending, "call", "SUMMARIZE");
        for (String call : Calls.SUGGESTIONS) {
            double reference = Calls.readsCustomers(call) ? both : orders;
            bench.row(
                    call,
                    route -> Figures.against(bench.first(route, data, Calls.query(call)), reference) + route.remark(),
                    Figures.time(reference));
        }
        bench.row(
                "SUGGEST_CLEAN, which must find a slip in 3 rows",
                route -> Figures.against(bench.first(route, data, Calls.FINDS_SLIP), orders),
                Figures.time(orders));
    }

    private double summarize(Path file) {
        return Figures.median(bench.runs(), () -> bench.duckDb().summarize(List.of(file)));
    }

    void second() {
        Path data = bench.inputs().tall(bench.scaled(TALL_ROWS), "csv");
        double reference = summarize(data.resolve("orders.csv"));
        bench.table("A second function on the same 10 million rows", "call", "SUMMARIZE");
        for (String call : Calls.SUGGESTIONS) {
            String earlier = Calls.query(call).equals(GROUP_BY) ? Calls.query("PROFILE(orders)") : GROUP_BY;
            if (!Calls.readsCustomers(call)) {
                bench.row(
                        call,
                        route -> Figures.against(bench.second(route, data, earlier, Calls.query(call)), reference),
                        Figures.time(reference));
            }
        }
    }

    void suggestedSql() {
        bench.table("Running a suggestion's SQL on 10 million rows", "the SQL of", "DuckDB");
        for (String ending : List.of("csv", "parquet")) {
            Path data = bench.inputs().tall(bench.scaled(TALL_ROWS), ending);
            bench.duckDb().addViews(Inputs.filesIn(data));
            compareSql(data, ending, "SUGGEST_GROUPBY(orders)", "%s");
            compareSql(data, ending, "SUGGEST_UNPIVOT(orders)", "SELECT COUNT(*), MAX(\"value\") FROM (%s)");
            compareSql(data, ending, "SUGGEST_PIVOT(orders, 'region, channel', 'amount')", "%s");
            compareSql(
                    data,
                    ending,
                    "SUGGEST_JOIN(orders, customers)",
                    "SELECT zone, SUM(amount) FROM (%s) GROUP BY zone");
        }
    }

    private void compareSql(Path data, String ending, String call, String around) {
        String ours = around.replace("%s", Bench.sqlText(data, call));
        String theirs = around.replace("%s", Bench.sqlText(data, call, "--dialect", "duckdb"));
        double reference = Figures.median(bench.runs(), () -> bench.duckDb().time(theirs));
        // The first statement reads the files' types, as the suggestion would have, and starts DuckDB.
        String start = "SELECT * FROM (SELECT id FROM orders LIMIT 1), (SELECT name FROM customers LIMIT 1)";
        bench.row(
                call + ", " + ending,
                route -> Figures.against(bench.second(route, data, start, ours), reference),
                Figures.time(reference));
        if (call.contains("GROUPBY") && ending.equals("csv")) {
            bench.row(
                    "the same, as the first statement",
                    route -> Figures.against(bench.first(route, data, ours), reference),
                    Figures.time(reference));
        }
    }

    void plainSql() {
        Map<String, String> queries = ImmutableMap.of(
                "a running total",
                "SELECT MAX(total) FROM (SELECT SUM(amount) OVER (PARTITION BY region ORDER BY id) AS total FROM orders)",
                "the best of each group",
                "SELECT COUNT(*), SUM(amount) FROM (SELECT amount, RANK() OVER (PARTITION BY sku ORDER BY amount DESC) AS r FROM orders) WHERE r <= 3",
                "UPPER and ROUND in a group-by",
                "SELECT upper(region), sum(round(amount * 1.2, 1)) FROM orders GROUP BY 1",
                "statistics by month",
                "SELECT date_trunc('month', ordered), median(amount), stddev(amount * quantity) FROM orders GROUP BY 1");
        bench.table("Plain SQL on 3 million rows, warm", "query");
        for (String ending : List.of("parquet", "csv")) {
            Path data = bench.inputs().tall(bench.scaled(PLAIN_ROWS), ending);
            bench.duckDb().addViews(Inputs.filesIn(data));
            queries.forEach((name, query) -> bench.row(name + ", " + ending, route -> {
                List<String> repeated = Collections.nCopies(2 * WARM_RUNS, query);
                double ours = Figures.median(route.time(data, repeated).subList(WARM_RUNS, repeated.size()));
                return Figures.against(
                        ours, Figures.median(WARM_RUNS, () -> bench.duckDb().time(query)));
            }));
        }
    }

    void wide() {
        Path data = bench.inputs().wide(Math.max(10, bench.scaled(WIDE_COLUMNS)));
        String total = "SELECT COUNT(*), SUM(\"value\") FROM (%s)";
        String theirs = "UNPIVOT (FROM " + DuckDb.literal(data.resolve("orders.csv"))
                + ") ON COLUMNS(* EXCLUDE (customer_id, zone))";
        double reference = Figures.median(bench.runs(), () -> bench.duckDb().time(total.replace("%s", theirs)));
        String call = "SUGGEST_UNPIVOT(orders)";
        String ours = total.replace("%s", Bench.sqlText(data, call));
        bench.table("The first call on 2,000 columns by 1,000 rows", "call", "DuckDB's UNPIVOT");
        bench.row(
                call + ", and its SQL",
                route -> Figures.against(bench.first(route, data, Calls.query(call), ours), reference),
                Figures.time(reference));
        firstCalls(data, reference);
    }

    void many() {
        Path data = bench.inputs().many(Math.max(3, bench.scaled(MANY_TABLES)));
        double reference = Figures.median(bench.runs(), () -> bench.duckDb().summarize(Inputs.filesIn(data)));
        bench.table("The first call among 500 files", "call", "SUMMARIZE of all");
        firstCalls(data, reference);
    }

    private void firstCalls(Path data, double reference) {
        for (String call : Calls.SUGGESTIONS) {
            bench.row(
                    call,
                    route -> Figures.against(bench.first(route, data, Calls.query(call)), reference),
                    Figures.time(reference));
        }
    }

    void workbook() {
        Path data = bench.inputs().workbook(bench.scaled(SHEET_ROWS));
        double reference = Figures.median(bench.runs(), () -> loadWithPoi(data.resolve("report.xlsx")));
        bench.table("A report of 100,000 rows by 10 columns", "call", "XSSFWorkbook");
        for (String call :
                List.of("TIDY(report)", "SUGGEST_TIDY(report)", "SHEET_PROPERTIES(report)", "PROFILE(report)")) {
            String all = "SELECT COUNT(*) FROM " + call;
            bench.row(
                    call,
                    route -> Figures.against(bench.first(route, data, all), reference) + route.remark(),
                    Figures.time(reference));
        }
    }

    private static double loadWithPoi(Path file) {
        Stopwatch watch = Stopwatch.createStarted();
        try (XSSFWorkbook workbook = new XSSFWorkbook(OPCPackage.open(file.toFile(), PackageAccess.READ))) {
            Preconditions.checkState(workbook.getSheetAt(0).getLastRowNum() > 0);
            return Figures.seconds(watch);
        } catch (IOException | InvalidFormatException e) {
            throw new IllegalStateException(e);
        }
    }

    void growth() {
        bench.table("Ten times the input, against a tenth of it", "call");
        growth("SUGGEST_GROUPBY(orders)", TALL_ROWS, rows -> bench.inputs().tall(rows, "csv"));
        growth("SUGGEST_UNPIVOT(orders)", WIDE_COLUMNS, bench.inputs()::wide);
        growth("SUGGEST_RELATIONSHIPS()", MANY_TABLES, bench.inputs()::many);
        growth("TIDY(report)", SHEET_ROWS, bench.inputs()::workbook);
        growth("PROFILE(orders) AS sheets", MANY_SHEETS, bench.inputs()::sheets);
        growth("PROFILE(orders) AS files", MANY_SHEETS, files -> bench.inputs().pattern(files, SMALL_ROWS));
        growth("PROFILE((SELECT * FROM orders WHERE customer_id > 1))", 2 * WIDE_COLUMNS, bench.inputs()::wide);
    }

    private void growth(String call, int size, IntFunction<Path> input) {
        int tenth = Math.max(SMALLEST, bench.scaled(size / 10));
        Path less = input.apply(tenth);
        Path more = input.apply(10 * tenth);
        String query = Calls.query(call);
        bench.row(call, route -> Figures.against(bench.first(route, more, query), bench.first(route, less, query)));
    }
}
