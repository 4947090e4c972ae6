package calcitesuggest.driver.relationships;

import calcitesuggest.driver.Playground;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Seeded tables of a small shop, in which every id counts from 1. */
record Shop(Playground sql, Random random) {
    Shop(Playground sql) {
        this(sql, new Random(1));
    }

    /** Customers, their orders and the orders' lines, which name products. The last customers have no orders. */
    Shop sales(String folder) {
        table(folder + "customers", "id,name", 30, id -> id + ",Customer " + id);
        table(folder + "products", "id,title,price", 20, id -> id + ",Product " + id + "," + pick(900) + ".25");
        table(folder + "orders", "id,customer_id,freight", 100, id -> id + "," + pick(27) + "," + pick(50) + ".5");
        table(
                folder + "order_lines",
                "order_id,product_id,quantity",
                300,
                n -> (n + 2) / 3 + "," + (n * 7 % 20 + 1) + "," + pick(9));
        return this;
    }

    void table(String name, String header, int rows, IntFunction<String> row) {
        sql.csv(
                name,
                IntStream.rangeClosed(1, rows).mapToObj(row).collect(Collectors.joining(" / ", header + " / ", "")));
    }

    /** A number from 1 up to the limit. */
    int pick(int limit) {
        return 1 + random.nextInt(limit);
    }
}
