package calcitesuggest.benchmark;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Makes the benchmark's files. Every value is a hash of its row, so they are the same on every run. */
@SuppressWarnings("InlineFormatString") // the queries read best side by side
record Inputs(Path root, DuckDb duckDb) {
    private static final int ORDERS_PER_CUSTOMER = 20;
    private static final int WIDE_ROWS = 1000;
    private static final int ROWS_PER_SECTION = 50;
    private static final int YEARS = 8;

    private static final String ORDERS = """
            SELECT i + 1 AS id, 1 + hash(i, 1) %% %2$d AS customer_id,
              DATE '2020-01-01' + CAST(i * 1500 // %1$d AS INTEGER) AS ordered,
              CASE WHEN i IN (%1$d // 7, %1$d // 2, %1$d - 9) THEN 'Nortth' ELSE
                ['North', 'East', 'South', 'West', 'Centre, islands'][CAST(1 + hash(i, 2) %% 5 AS INTEGER)] END AS region,
              'SKU-' || hash(i, 3) %% 3000 AS sku, 1 + hash(i, 4) %% 12 AS quantity,
              CAST(hash(i, 5) %% 50000 / 100 AS DECIMAL(9, 2)) AS amount,
              ['web', 'shop', 'phone'][CAST(1 + hash(i, 6) %% 3 AS INTEGER)] AS channel,
              hash(i, 7) %% 4 > 0 AS paid,
              CASE WHEN hash(i, 8) %% 9 > 0 THEN CAST(hash(i, 9) %% 30 / 100 AS DECIMAL(3, 2)) END AS discount
            FROM range(%1$d) AS rows(i)""";
    private static final String CUSTOMERS = """
            SELECT i + 1 AS id, 'Customer ' || hash(i) %% 100000000 AS name, 'zone ' || hash(i, 1) %% 40 AS zone
            FROM range(%d) AS rows(i)""";
    private static final String EVENTS = """
            SELECT i AS id, [{'kind': 'view', 'seconds': hash(i) %% 90}, {'kind': 'buy', 'seconds': 5}] AS actions
            FROM range(%d) AS rows(i)""";
    private static final String LINKED = """
            SELECT i + 1 AS t%1$d_id, 1 + hash(i, %1$d) %% 200 AS t%2$d_id, 'name ' || hash(i, %1$d, 1) %% 500 AS name,
              hash(i, %1$d, 2) %% 10000 / 100 AS price
            FROM range(200 + %1$d * 37 %% 1600) AS rows(i)""";

    /** Orders in ten columns, sorted by date, and their customers. Three orders have a misspelled region. */
    Path tall(long rows, String ending) {
        Path folder = folder("tall-" + rows + "-" + ending);
        long customers = rows / ORDERS_PER_CUSTOMER;
        save(String.format(Locale.ROOT, ORDERS, rows, customers), folder.resolve("orders." + ending));
        save(String.format(Locale.ROOT, CUSTOMERS, customers), folder.resolve("customers." + ending));
        return folder;
    }

    /** The ways in which the same orders, in seven columns, may come. */
    enum Form {
        CSV("orders.csv", "*", ""),
        EUROPEAN(
                "orders.csv",
                "* REPLACE (strftime(ordered, '%d.%m.%Y') AS ordered, replace(CAST(amount AS TEXT), '.', ',') AS amount)",
                "(DELIMITER ';')"),
        GZIP("orders.csv.gz", "*", ""),
        JSON("orders.jsonl", "*", "(FORMAT json)"),
        PARQUET("orders.parquet", "*", "");

        final String file;
        private final String items;
        private final String options;

        Form(String file, String items, String options) {
            this.file = file;
            this.items = items;
            this.options = options;
        }
    }

    Path orders(long rows, Form form) {
        Path folder = folder("orders-" + rows + "-" + form);
        save("SELECT " + form.items + " FROM (" + sevenColumns(rows) + ")", folder.resolve(form.file), form.options);
        return folder;
    }

    private static String sevenColumns(long rows) {
        return "SELECT * EXCLUDE (channel, paid, discount) FROM ("
                + String.format(Locale.ROOT, ORDERS, rows, 1 + rows / ORDERS_PER_CUSTOMER) + ")";
    }

    /** The same as a pattern of CSV files, as --data takes it. */
    Path pattern(int files, long rowsEach) {
        Path folder = folder("pattern-" + files + "-" + rowsEach);
        for (int file = 0; file < files; file++) {
            save(
                    "SELECT * REPLACE (id + " + file * rowsEach + " AS id) FROM (" + sevenColumns(rowsEach) + ")",
                    folder.resolve("part" + file + ".csv"));
        }
        return Path.of("orders=" + folder.resolve("*.csv"));
    }

    /** A workbook of so many sheets with a thousand rows each, as a pattern. */
    Path sheets(int sheets) {
        Path folder = folder("sheets-" + sheets);
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(folder.resolve("orders.xlsx")));
                Workbook workbook = new Workbook(out, "calcite-suggest", null)) {
            for (int number = 0; number < sheets; number++) {
                Worksheet sheet = workbook.newWorksheet("week " + number);
                sheet.value(0, 0, "customer");
                sheet.value(0, 1, "amount");
                for (int row = 1; row <= WIDE_ROWS; row++) {
                    sheet.value(row, 0, "Customer " + (number * WIDE_ROWS + row));
                    sheet.value(row, 1, row * 37 % 101);
                }
                sheet.finish();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Path.of("orders=" + folder.resolve("*.xlsx"));
    }

    /** A table for every function. */
    Path small(int rows) {
        Path folder = tall(rows, "csv");
        save(months(12, rows), folder.resolve("sales.csv"));
        save(String.format(Locale.ROOT, EVENTS, rows), folder.resolve("events.json"));
        writeReport(rows, folder.resolve("report.xlsx"));
        return folder;
    }

    /** Under the names that the tall input has, so that the same calls fit. */
    Path wide(int columns) {
        Path folder = folder("wide-" + columns);
        save(months(columns - 2, WIDE_ROWS), folder.resolve("orders.csv"));
        save(String.format(Locale.ROOT, CUSTOMERS, WIDE_ROWS), folder.resolve("customers.csv"));
        return folder;
    }

    /** Orders and customers, among tables that each refer to an earlier one. */
    Path many(int tables) {
        Path folder = folder("many-" + tables);
        save(String.format(Locale.ROOT, ORDERS, 1000, 50), folder.resolve("orders.csv"));
        save(String.format(Locale.ROOT, CUSTOMERS, 50), folder.resolve("customers.csv"));
        for (int table = 1; table <= tables - 2; table++) {
            save(String.format(Locale.ROOT, LINKED, table, table / 2), folder.resolve("t" + table + ".csv"));
        }
        return folder;
    }

    Path workbook(int rows) {
        Path folder = folder("workbook-" + rows);
        writeReport(rows, folder.resolve("report.xlsx"));
        return folder;
    }

    private static String months(int months, int rows) {
        return IntStream.range(0, months)
                .mapToObj(month -> "hash(i, " + month + ") % 1000 AS \""
                        + YearMonth.of(1900, 1).plusMonths(month) + '"')
                .collect(Collectors.joining(
                        ", ",
                        "SELECT i + 1 AS customer_id, 'zone ' || hash(i) % 40 AS zone, ",
                        " FROM range(" + rows + ") AS rows(i)"));
    }

    /** A title, years across the top, and sections of shops that each end in a total. */
    private static void writeReport(int rows, Path file) {
        Random random = new Random(1);
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file));
                Workbook workbook = new Workbook(out, "calcite-suggest", null)) {
            Worksheet sheet = workbook.newWorksheet("report");
            sheet.value(0, 0, "Sales by shop and year");
            sheet.value(2, 0, "District");
            sheet.value(2, 1, "Shop");
            long[] totals = new long[YEARS];
            for (int row = 0; row < rows; row++) {
                boolean isTotal = row % ROWS_PER_SECTION == ROWS_PER_SECTION - 1;
                sheet.value(3 + row, 0, "District " + row / ROWS_PER_SECTION);
                sheet.value(3 + row, 1, isTotal ? "Total" : "Shop " + row);
                for (int year = 0; year < YEARS; year++) {
                    long value = isTotal ? totals[year] : random.nextInt(10_000);
                    totals[year] = isTotal ? 0 : totals[year] + value;
                    sheet.value(2, 2 + year, 2018 + year);
                    sheet.value(3 + row, 2 + year, value);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Of a folder, or of the folder of a pattern. */
    static List<Path> filesIn(Path data) {
        Path folder = Path.of(data.toString().replaceFirst("^orders=(.*)[*].*", "$1"));
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void save(String query, Path file) {
        save(query, file, "");
    }

    private void save(String query, Path file, String options) {
        if (!Files.exists(file)) {
            duckDb.time("COPY (" + query + ") TO " + DuckDb.literal(file) + options);
        }
    }

    private Path folder(String name) {
        try {
            return Files.createDirectories(root.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
