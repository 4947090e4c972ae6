package calcitesuggest.driver.database;

import calcitesuggest.table.DataType;
import java.util.List;

class DuckDbFileTest extends DatabaseSuite {
    @Override
    String create() {
        return "jdbc:duckdb:" + folder.resolve("shop.duckdb");
    }

    @Override
    String adapt(String statement) {
        return statement.replace("VARCHAR(9)", "VARCHAR COLLATE NOCASE");
    }

    @Override
    List<Odd> oddValues() {
        return List.of(
                new Odd("INTEGER[]", "[1, 2]", DataType.TEXT, "[1, 2]"),
                new Odd("DECIMAL(4, 1)[]", "[1.5]", DataType.TEXT, "[1.5]"),
                new Odd("STRUCT(a INTEGER)", "{'a': 1}", DataType.TEXT, "{'a': 1}"),
                new Odd(
                        "UUID",
                        "'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'",
                        DataType.TEXT,
                        "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11"),
                new Odd("JSON", "'{\"a\":1}'", DataType.TEXT, "{\"a\":1}"),
                new Odd("UBIGINT", "18446744073709551615", DataType.DECIMAL, "18446744073709551615"),
                new Odd("UINTEGER", "4294967295", DataType.INTEGER, "4294967295"),
                new Odd("TIMESTAMPTZ", "'2024-03-10 04:30:00+02'", DataType.TIMESTAMP, "2024-03-10 02:30:00"),
                new Odd("TIMESTAMP", "'2024-03-10 02:30:00.123999'", DataType.TIMESTAMP, "2024-03-10 02:30:00.123999"),
                new Odd("TIME", "'02:30:00.123999'", DataType.TIME, "02:30:00.123999"),
                new Odd("DATE", "'infinity'", DataType.DATE, "9999-12-31"),
                new Odd("DATE", "'1582-10-10'", DataType.DATE, "1582-10-10"),
                new Odd("FLOAT", "0.1", DataType.DOUBLE, "0.1"),
                new Odd("INTERVAL", "'3 days'", DataType.TEXT, "3 days"),
                new Odd("BLOB", "'\\xFF'", DataType.TEXT, "\\xFF"));
    }
}
