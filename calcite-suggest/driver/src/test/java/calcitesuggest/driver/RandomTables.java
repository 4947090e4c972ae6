package calcitesuggest.driver;

import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.MemoryTable;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded tables with awkward names and values, for property tests. They read back from CSV as they were. */
public final class RandomTables {
    private static final List<String> NAMES = List.of(
            "value",
            "select",
            "Year",
            "a b",
            "it's",
            "say \"x\"",
            "x,y",
            "Łódź",
            "東京",
            "count",
            "a.b",
            "n",
            "k0",
            "t",
            "100%",
            "a--b",
            "semi;colon",
            "ID",
            "other",
            "key",
            "back\\slash",
            "EXPR$0",
            "user",
            "?");
    private static final List<String> TEXTS = List.of(
            "plain",
            "Plain",
            "O'Neil",
            "say \"x\"",
            "a,b",
            "Łódź",
            "東京",
            "a;b",
            "50% off",
            "back\\slash",
            "x--y",
            "😀",
            "two\nlines",
            "other",
            "value");

    private final Random random;

    public RandomTables(long seed) {
        random = new Random(seed);
    }

    /** A table with columns of these types, each with few distinct values and, but for the first, some NULLs. */
    public MemoryTable table(String name, int rowCount, DataType... types) {
        List<String> names = new ArrayList<>(NAMES);
        Collections.shuffle(names, random);
        List<Column> columns = IntStream.range(0, types.length)
                .mapToObj(i -> new Column(names.get(i), types[i], types[i] == DataType.DECIMAL ? 2 : 0))
                .toList();
        int[] variety = random.ints(types.length, 2, TEXTS.size()).toArray();
        List<Object[]> rows = new ArrayList<>();
        for (int row = 0; row < rowCount; row++) {
            boolean full = row < 2;
            rows.add(IntStream.range(0, types.length)
                    .mapToObj(i -> !full && i > 0 && random.nextInt(8) == 0
                            ? null
                            : value(types[i], random.nextInt(variety[i])))
                    .toArray());
        }
        return new MemoryTable(name, columns, rows);
    }

    private Object value(DataType type, int choice) {
        return switch (type) {
            case BOOLEAN -> choice % 2 == 0;
            case INTEGER -> choice * 7L - 10;
            case DECIMAL -> BigDecimal.valueOf(random.nextInt(200_000) * 2L - 49_999, 2);
            case DOUBLE -> (choice + 1) * 1.5e-7;
            case DATE -> LocalDate.of(2023, 11, 14).plusDays(choice * 23L);
            case TIME -> LocalTime.of(choice, 30, 15);
            case TIMESTAMP -> LocalDateTime.of(2024, 3, 10, 2, 30, 5).plusDays(choice * 11L);
            case TEXT -> TEXTS.get(choice);
        };
    }
}
